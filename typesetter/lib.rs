//! Makes the print pack's PDF on the site. It is built apart from the engine, so that only
//! someone who prints has to fetch it and its fonts.
//!
//! The other side of these calls is `web/src/engine/typesetter.worker.ts`.
#![cfg(any(target_family = "wasm", clippy))]

#[path = "../src/paper/pdf/mod.rs"]
mod pdf;

// SAFETY: each function touches only the bytes that it is pointed at, and only during the call.
#[link(wasm_import_module = "browser")]
unsafe extern "C" {
    /// Fills in the pack's HTML, at the length that `typeset` was given.
    fn take_pack(html: *mut u8);
    fn give_pdf(pdf: *const u8, length: usize);
    fn refuse(status: u32, code: *const u8, code_length: usize, text: *const u8, length: usize);
}

#[unsafe(no_mangle)]
extern "C" fn typeset(length: usize) {
    let mut html = vec![0; length];
    // SAFETY: it has the length that the caller asked for.
    unsafe { take_pack(html.as_mut_ptr()) };
    match pdf::typeset(&String::from_utf8_lossy(&html)) {
        // SAFETY: it outlives the call.
        Ok(pdf) => unsafe { give_pdf(pdf.as_ptr(), pdf.len()) },
        Err(error) => {
            let ((status, code), text) = (error.refusal(), error.to_string());
            // SAFETY: both outlive the call.
            unsafe { refuse(status.into(), code.as_ptr(), code.len(), text.as_ptr(), text.len()) }
        }
    }
}
