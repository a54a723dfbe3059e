#[test]
fn the_script_guide_shows_the_code_that_is_compiled() {
    let words = |text: &str| text.split_whitespace().collect::<String>();
    let code = words(include_str!("../../../custom/src/rally.rs"));
    let blocks = include_str!("../../../docs/first-script.md").split("```rust").skip(1);
    let blocks = blocks.filter_map(|block| block.split("```").next());
    // The list of scripts is the reader's to change.
    let blocks: Vec<_> = blocks.filter(|block| !block.contains("with_script")).collect();
    assert!(blocks.len() > 1);
    blocks.iter().for_each(|block| assert!(code.contains(&words(block)), "{block}"));
}
