#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    invariants::splitter_follows_the_parser(text);
    invariants::respellings_keep_the_address(text);
});
