//! The one file: the program, its style and the data, under a policy that lets nothing else load.

use anyhow::Result;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use base64::write::EncoderWriter;
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;
use sha2::{Digest, Sha256};
use std::io::{BufWriter, Write};
use tickloom_formats::TextKind;

const SCRIPT: &str = include_str!("../web/dist/viewer.js");
const STYLE: &str = include_str!("../web/dist/viewer.css");

/// What [`crate::Page::write`] writes.
pub const PAGE: TextKind = TextKind {
    noun: "page of Tickloom's",
    begins: |text| {
        text.lines().take(10).any(|line| line.starts_with(r#"<meta name="generator" content="Tickloom "#))
    },
};

/// The data goes in as Base64, so no name from a plugin, a world or a scenario is ever read as HTML.
pub fn write(data: &impl Serialize, out: &mut dyn Write) -> Result<()> {
    write_head(SCRIPT, STYLE, "none", out)?;
    write!(
        out,
        "<main><p>Loading. If this stays, the file is cut off and must be copied again, or JavaScript is off.</p></main>\n<script id=\"data\" type=\"application/gzip\">"
    )?;
    {
        let text = EncoderWriter::new(&mut *out, &BASE64_STANDARD);
        let mut json = BufWriter::with_capacity(1 << 16, GzEncoder::new(text, Compression::default()));
        serde_json::to_writer(&mut json, data)?;
        json.into_inner().map_err(|error| error.into_error())?.finish()?.finish()?;
    }
    Ok(write!(out, "</script>\n<script>{SCRIPT}</script>\n</body>\n</html>\n")?)
}

/// Writes the lab's page, which holds no data and asks its own server for them.
pub fn write_lab_page(out: &mut dyn Write) -> Result<()> {
    write_head(SCRIPT, STYLE, "self", out)?;
    Ok(write!(
        out,
        "<main><p>Loading. The lab needs JavaScript.</p></main>\n<script>{SCRIPT}</script>\n</body>\n</html>\n"
    )?)
}

/// All up to the body's content. Only this script and this style may take effect, and the script may ask only `server`.
pub fn write_head(script: &str, style: &str, server: &str, out: &mut dyn Write) -> Result<()> {
    let [script_hash, style_hash] = [script, style].map(|text| BASE64_STANDARD.encode(Sha256::digest(text)));
    write!(
        out,
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; connect-src '{server}'; script-src 'sha256-{script_hash}'; style-src 'sha256-{style_hash}'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Tickloom {version}">
<title>Tickloom</title>
<style>{style}</style>
</head>
<body>
"#,
        version = env!("CARGO_PKG_VERSION")
    )?;
    Ok(())
}
