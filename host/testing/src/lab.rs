//! Starts `tickloom lab`, and asks it as its page would.

use crate::command::Workdir;
use serde_json::Value as Json;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Stdio};
use std::time::Duration;

/// Only so that a fault fails a test, and does not hang it.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Lab {
    pub process: Child,
    /// With the port.
    pub host: String,
    pub token: String,
}

pub struct Response {
    pub status: u16,
    pub headers: String,
    pub body: BufReader<TcpStream>,
}

impl Lab {
    /// The folder is also its home, and takes its temporary files.
    pub fn start(dir: &Workdir, words: &str) -> Self {
        let mut command = dir.command(&format!("lab --no-open {words}"));
        let cache = Path::new(command.get_program()).with_file_name("lab-cache");
        command.env("HOME", dir.path("")).env("TMPDIR", dir.path("")).env("TICKLOOM_CACHE", cache);
        let mut process = command.env_remove("XDG_DATA_HOME").stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let [_, _, host, token, ..] = line.split('/').collect::<Vec<_>>()[..] else {
            panic!("no address: {line}")
        };
        Self { host: host.to_owned(), token: token.to_owned(), process }
    }

    /// Sends a request line's first two words, these headers and a body. HTTP 1.0 has no chunks to undo.
    pub fn send(&self, request: &str, headers: &[(&str, &str)], body: &[u8]) -> Response {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let headers = String::from_iter(headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")));
        stream
            .write_all(&[format!("{request} HTTP/1.0\r\n{headers}\r\n").as_bytes(), body].concat())
            .unwrap();
        let (mut body, mut headers) = (BufReader::new(stream), String::new());
        while body.read_line(&mut headers).unwrap() > 2 {}
        Response { status: headers[9..12].parse().unwrap(), headers, body }
    }

    pub fn get(&self, path: &str) -> Response {
        self.send(&format!("GET /{}/{path}", self.token), &[("Host", &self.host)], &[])
    }

    pub fn post(&self, path: &str, body: impl AsRef<[u8]>) -> Response {
        let length = body.as_ref().len().to_string();
        let headers =
            [("Host", &*self.host), ("Content-Type", "application/json"), ("Content-Length", &length)];
        self.send(&format!("POST /{}/{path}", self.token), &headers, body.as_ref())
    }

    /// The job's messages as they come. Dropping them ends it.
    pub fn ask(&self, state: &Json) -> impl Iterator<Item = Json> + use<> {
        let lines = self.post("ask", state.to_string()).body.lines();
        lines.map(|line| serde_json::from_str(&line.unwrap()).unwrap())
    }

    /// The body of the job's last message of a kind.
    #[track_caller]
    pub fn last(&self, state: &Json, kind: &str) -> Json {
        let all = Vec::from_iter(self.ask(state));
        let found = all.iter().rfind(|message| message["kind"] == kind);
        found
            .unwrap_or_else(|| panic!("no {kind}, but {:.300}", all[all.len().saturating_sub(2)].to_string()))
            ["body"]
            .clone()
    }
}

impl Drop for Lab {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}

impl Response {
    pub fn bytes(mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.body.read_to_end(&mut bytes).unwrap();
        bytes
    }

    pub fn text(self) -> String {
        String::from_utf8(self.bytes()).unwrap()
    }

    pub fn json(self) -> Json {
        serde_json::from_slice(&self.bytes()).unwrap()
    }
}
