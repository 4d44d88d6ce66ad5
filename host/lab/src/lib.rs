//! The server behind `tickloom lab`. Its page is the viewer's, and its answers are the command's.
//!
//! The page keeps what is asked, and sends all of it with each request. A job lasts as long as its
//! response is read, so a new question, the button Stop and a closed tab all end it in the same way.

mod download;
mod files;
mod form;
mod guard;
mod job;
mod launchers;
mod offer;
mod plan;
mod projects;
mod recent;
mod reply;
mod request;
mod scenes;
mod server;
mod workspace;

use anyhow::{Context, Result};
use guard::Guard;
use std::net::{Ipv4Addr, TcpListener};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;
use workspace::Workspace;

/// A lab that has its port, and is ready to serve.
pub struct Lab {
    listener: TcpListener,
    guard: Guard,
    workspace: Workspace,
}

impl Lab {
    /// Opens what the command line names. Port 0 is any free one, and `threads` make a sweep's runs.
    pub fn new(world: Option<&Path>, mods: &[String], port: u16, threads: NonZeroUsize) -> Result<Self> {
        let workspace = Workspace::new(world, mods, threads)?;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .with_context(|| format!("cannot listen on port {port}; choose another, or leave --port out"))?;
        Ok(Self { guard: Guard::new(listener.local_addr()?)?, listener, workspace })
    }

    /// The page's address. Whoever has it can use the lab.
    pub fn address(&self) -> String {
        self.guard.address()
    }

    /// Serves until Ctrl-C, and then deletes the files that were dropped on the page.
    pub fn serve(self) -> Result<()> {
        let Self { listener, guard, workspace } = self;
        let workspace = Arc::new(workspace);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let served = runtime.block_on(async {
            listener.set_nonblocking(true)?;
            let listener = tokio::net::TcpListener::from_std(listener)?;
            tokio::spawn(server::serve(listener, guard, workspace.clone()));
            tokio::signal::ctrl_c().await
        });
        // Jobs may still hold the workspace, and are not waited for.
        runtime.shutdown_background();
        workspace.files.delete_own()?;
        Ok(served?)
    }
}
