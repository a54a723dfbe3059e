//! Numbers as people type them.

use super::quoted;

/// What a comma in a number may mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comma {
    /// It is the decimal mark, as in a table with semicolons.
    Decimal,
    /// It is the decimal mark unless it could also group thousands.
    Unknown,
}

/// Reads a finite number that is not negative. The error names the field and the cause.
pub fn parse_number(field: &str, text: &str, comma: Comma) -> Result<f64, String> {
    let refuse = |cause| Err(format!("{field} is {}, {cause}", quoted(text)));
    let groups = |(whole, rest): (&str, &str)| rest.len() == 3 && whole != "0";
    if text.is_empty() {
        return Err(format!("{field} is missing"));
    }
    match text.replace(',', ".").parse::<f64>() {
        Err(_) => refuse("which is not a number"),
        Ok(_) if comma == Comma::Unknown && text.split_once(',').is_some_and(groups) => {
            refuse("where the comma may mark decimals or thousands; write it without one")
        }
        Ok(number) if !(number as f32).is_finite() => refuse("which is not a finite number"),
        Ok(number) if number < 0.0 => refuse("but it cannot be negative"),
        Ok(number) => Ok(number),
    }
}

/// Reads a whole number that is not negative; `10.0` is 10.
pub fn parse_whole(field: &str, text: &str, comma: Comma) -> Result<u64, String> {
    text.parse().or_else(|_| match parse_number(field, text, comma)? {
        number if number.fract() != 0.0 => {
            Err(format!("{field} is {}, which is not a whole number", quoted(text)))
        }
        number if number > 2f64.powi(53) => {
            Err(format!("{field} is {}, which is too large", quoted(text)))
        }
        number => Ok(number as u64),
    })
}
