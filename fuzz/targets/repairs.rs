#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    invariants::pasted_text_is_handled(text);
    url_lens::read_list(text, &Default::default());
});
