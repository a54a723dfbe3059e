#![cfg_attr(fuzzing, no_main)]

fuzz::target!(|bytes| fuzz::schedule(bytes, everspawn::spawn::Format::Stage));
