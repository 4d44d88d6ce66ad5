//! The routes. All work is done off the one thread that serves them.

use crate::download::{self, Download};
use crate::guard::{self, Guard};
use crate::reply::Reply;
use crate::request::Request;
use crate::workspace::Workspace;
use crate::{job, offer};
use anyhow::Context;
use axum::body::Body;
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use axum::{Json, Router, middleware};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use std::convert::Infallible;
use std::io::Write;
use std::sync::Arc;
use tickloom_viewer::Scenery;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

/// Of a request that is no upload.
const MAX_BODY_BYTES: usize = 1 << 20;
/// Jobs and downloads at once. A job that was cancelled within a long call of a plugin runs on until that returns.
static WORKERS: Semaphore = Semaphore::const_new(4);

type Shared = State<Arc<Workspace>>;
type Result<T> = std::result::Result<T, Refusal>;

/// Reaches the user as its text.
struct Refusal(anyhow::Error);

impl<E: Into<anyhow::Error>> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (StatusCode::BAD_REQUEST, format!("{:#}", self.0)).into_response()
    }
}

pub async fn serve(listener: TcpListener, guard: Guard, workspace: Arc<Workspace>) -> std::io::Result<()> {
    let routes = Router::new()
        .route("/", get(page))
        .route("/start", get(start))
        .route("/files/{name}", post(upload))
        .route("/offer", post(questions))
        .route("/ask", post(ask))
        .route("/download", post(file))
        .route("/tile", get(tile))
        .route("/map", get(map))
        .route("/cell", get(cell))
        .route("/changes", get(changes));
    let app = Router::new()
        .nest(&format!("/{}/", guard.token), routes)
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(guard, guard::check));
    // An answer's small parts would otherwise wait for each other.
    let listener = listener.tap_io(|connection| _ = connection.set_nodelay(true));
    axum::serve(listener, app.with_state(workspace)).await
}

async fn work<T: Send + 'static>(task: impl FnOnce() -> anyhow::Result<T> + Send + 'static) -> Result<T> {
    Ok(tokio::task::spawn_blocking(task).await??)
}

async fn page() -> Result<Html<Vec<u8>>> {
    let mut page = Vec::new();
    tickloom_viewer::write_lab_page(&mut page)?;
    Ok(Html(page))
}

async fn start(State(workspace): Shared) -> Result<impl IntoResponse> {
    work(move || workspace.start()).await.map(Json)
}

async fn upload(
    State(workspace): Shared,
    Path(name): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> Result<impl IntoResponse> {
    let length = headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
    // The body cannot be longer than it says.
    let length: u64 = length.context("an upload must say how long it is")?;
    let mut upload = workspace.files.begin_upload(&name, length)?;
    let mut parts = body.into_data_stream();
    while let Some(part) = parts.next().await {
        upload.write_all(&part?)?;
    }
    work(move || workspace.files.keep(upload, &name)).await.map(Json)
}

async fn questions(State(workspace): Shared, Json(request): Json<Request>) -> Result<impl IntoResponse> {
    work(move || offer::offer(&workspace.files, &request)).await.map(Json)
}

async fn ask(State(workspace): Shared, Json(request): Json<Request>) -> Result<Body> {
    let permit = WORKERS.acquire().await?;
    let (reply, lines) = Reply::new();
    tokio::task::spawn_blocking(move || {
        job::answer(&workspace, &request, &reply);
        drop(permit);
    });
    Ok(Body::from_stream(lines.map(Ok::<_, Infallible>)))
}

async fn file(State(workspace): Shared, Json(asked): Json<Download>) -> Result<Vec<u8>> {
    let permit = WORKERS.acquire().await?;
    // Nothing is sent through it, but dropping it with this request cancels the runs.
    let (reply, _lines) = Reply::new();
    work(move || {
        let _permit = permit;
        download::make(&workspace, &asked, &reply.cancel)
    })
    .await
}

/// A tile or a cell of a scene.
#[derive(Deserialize)]
struct Place {
    scene: String,
    x: i32,
    y: Option<i32>,
    z: i32,
}

async fn look<T: Send + 'static>(
    workspace: Arc<Workspace>,
    Place { scene, x, y, z }: Place,
    read: fn(&Scenery, [i32; 2], Option<i32>) -> anyhow::Result<T>,
) -> Result<T> {
    work(move || read(&*workspace.scenes.get(&scene)?, [x, z], y)).await
}

async fn tile(State(workspace): Shared, Query(place): Query<Place>) -> Result<Vec<u8>> {
    look(workspace, place, |scenery, tile, lowest| Ok(serde_json::to_vec(&scenery.tile(tile, lowest)?)?))
        .await
}

async fn map(State(workspace): Shared, Query(place): Query<Place>) -> Result<Vec<u8>> {
    look(workspace, place, Scenery::map_tile).await
}

async fn cell(State(workspace): Shared, Query(place): Query<Place>) -> Result<impl IntoResponse> {
    look(workspace, place, |scenery, [x, z], y| scenery.cell([x, y.context("a cell has a y")?, z]))
        .await
        .map(Json)
}

/// A line for each time that a project is saved.
async fn changes(State(workspace): Shared) -> Body {
    Body::from_stream(stream::unfold(workspace.projects.changes(), async |mut changes| {
        changes.changed().await.ok()?;
        Some((Ok::<_, Infallible>("null\n"), changes))
    }))
}
