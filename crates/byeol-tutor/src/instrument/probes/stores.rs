//! The probes of stores into a grid: the row, the column and the value.

use super::{Prober, SiteKind};
use crate::syntax::{Kind, Node};

impl<'a> Prober<'a> {
    pub(super) fn probe_stores(&mut self) {
        for store in self.syntax.of_kind(Kind::Assignment) {
            if self.is_running_code(store) && !self.is_in_a_fill(store) {
                self.probe_store(store);
            }
        }
    }

    fn probe_store(&mut self, store: Node<'a>) -> Option<()> {
        let (cell, _, value) = store.operation().filter(|_| store.operator() == "=")?;
        let (row_of_cells, column) = cell.subscript()?;
        let (grid, row) = row_of_cells.subscript()?;
        let note = self.noter(self.holds(cell))?;
        let stored = |it: &Node<'a>| it.value().filter(|_| it.is(Kind::Assignment));
        let value = std::iter::successors(Some(value), stored).last()?;
        let is_no_cell = |it: Node| matches!(it.kind(), Kind::Slice | Kind::Initializer);
        if grid.is(Kind::Subscript) || [row, column, value].into_iter().any(is_no_cell) {
            return None;
        }
        let site = self.add_site(SiteKind::Row, cell, vec![grid.text().to_owned()]);
        self.add_site(SiteKind::Column, column, Vec::new());
        self.add_site(SiteKind::Stored, value, Vec::new());
        self.pass_through(row, "note", &format!("{site}, "));
        self.pass_through(column, "note", &format!("{}, ", site + 1));
        // Java takes a typed-in number for a character or a byte, and no other number.
        if value.integer().is_none() {
            self.pass_through(value, note, &format!("{}, ", site + 2));
        }
        Some(())
    }
}
