//! Keeps the few values that were used last.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

pub struct Recent<K, V> {
    /// The latest first.
    entries: Mutex<VecDeque<(K, Arc<V>)>>,
    most: usize,
}

impl<K: PartialEq, V> Recent<K, V> {
    pub fn new(most: usize) -> Self {
        Self { entries: Mutex::default(), most }
    }

    pub fn get(&self, key: &K) -> Option<Arc<V>> {
        let mut entries = self.entries.lock().unwrap_or_else(PoisonError::into_inner);
        let index = entries.iter().position(|(known, _)| known == key)?;
        entries.make_contiguous()[..=index].rotate_right(1);
        Some(entries[0].1.clone())
    }

    pub fn put(&self, key: K, value: V) -> Arc<V> {
        let mut entries = self.entries.lock().unwrap_or_else(PoisonError::into_inner);
        entries.retain(|(known, _)| *known != key);
        entries.push_front((key, Arc::new(value)));
        entries.truncate(self.most);
        entries[0].1.clone()
    }

    pub fn get_or_make(&self, key: K, make: impl FnOnce() -> anyhow::Result<V>) -> anyhow::Result<Arc<V>> {
        self.get(&key).map_or_else(|| Ok(self.put(key, make()?)), Ok)
    }
}
