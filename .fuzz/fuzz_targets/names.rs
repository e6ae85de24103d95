#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| byeol_fuzz::names(bytes));
