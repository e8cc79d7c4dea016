//! Stands in for the crate `text_io`, of which `common` needs only the reading of one number.

#[macro_export]
macro_rules! text_io_try_read {
    ("{}", $bytes:expr) => {
        $bytes.map(char::from).collect::<String>().parse()
    };
}

pub use crate::text_io_try_read as try_read;
