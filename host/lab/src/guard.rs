//! Lets in only the page that the printed address opens.

use anyhow::{Result, anyhow};
use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use std::net::SocketAddr;

/// No other page may frame a response, read it, or learn its address.
const HEADERS: [(&str, &str); 5] = [
    ("cache-control", "no-store"),
    ("content-security-policy", "frame-ancestors 'none'"),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("x-content-type-options", "nosniff"),
];

#[derive(Clone)]
pub struct Guard {
    host: String,
    /// The first part of every path.
    pub token: String,
}

impl Guard {
    pub fn new(listening: SocketAddr) -> Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes)
            .map_err(|error| anyhow!("the system gives no random numbers: {error}"))?;
        // Browsers leave out HTTP's own port.
        let host = if listening.port() == 80 { listening.ip().to_string() } else { listening.to_string() };
        Ok(Self { host, token: format!("{:032x}", u128::from_le_bytes(bytes)) })
    }

    pub fn address(&self) -> String {
        format!("http://{}/{}/", self.host, self.token)
    }

    /// The host's name keeps out a site whose own name has been pointed at this machine.
    fn admits(&self, request: &Request) -> bool {
        let token = request.uri().path().split('/').nth(1).unwrap_or_default();
        let (headers, origin) = (request.headers(), format!("http://{}", self.host));
        // Hashes compare in constant time.
        blake3::hash(token.as_bytes()) == blake3::hash(self.token.as_bytes())
            && headers.get(header::HOST).is_some_and(|host| *host == self.host)
            && headers.get_all(header::ORIGIN).iter().all(|given| *given == origin)
    }
}

pub async fn check(State(guard): State<Guard>, request: Request, next: Next) -> Response {
    let mut response =
        if guard.admits(&request) { next.run(request).await } else { StatusCode::FORBIDDEN.into_response() };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
