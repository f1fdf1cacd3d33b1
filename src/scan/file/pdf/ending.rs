//! Tells whether a PDF is cut short.
//!
//! A viewer saves marks by adding them after the file's end marker, with a new one after them. If
//! that update is cut, what remains opens as the blank sheet that it was.

const END_MARKER: &[u8] = b"%%EOF";

/// Whether objects begin after the last end marker. Other bytes there, such as padding or a mail
/// program's footer, are harmless.
pub(super) fn is_cut_short(file: &[u8]) -> bool {
    let end = file.windows(END_MARKER.len()).rposition(|bytes| bytes == END_MARKER);
    let tail = end.map_or(file, |end| &file[end + END_MARKER.len()..]);
    has_object(tail) || starts_update(tail)
}

fn has_object(bytes: &[u8]) -> bool {
    let mut words = bytes.split(|byte| !byte.is_ascii_alphabetic());
    words.any(|word| word == b"obj" || word == b"endobj")
}

/// Whether the first line that is no comment opens a table of objects, or stops within the name of
/// an object, such as `12 0 obj`.
fn starts_update(tail: &[u8]) -> bool {
    let mut lines = tail.split(|byte| b"\r\n".contains(byte)).map(<[u8]>::trim_ascii);
    let Some(line) = lines.find(|line| !line.is_empty() && !line.starts_with(b"%")) else {
        return false;
    };
    let numbers = line.iter().take_while(|&&byte| byte.is_ascii_digit() || byte == b' ').count();
    let is_cut_name = numbers > 0 && b"obj".starts_with(&line[numbers..]) && lines.next().is_none();
    is_cut_name || line.starts_with(b"xref")
}
