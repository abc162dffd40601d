//! Writes a figure in Graphviz's DOT language.

use std::io::{self, Write};

use super::style::{FONTS, Style};
use super::{Figure, Stroke, load_label};

impl Figure<'_> {
    /// Writes DOT, in which a node is named by its index in the graph.
    pub fn write_dot(&self, out: &mut impl Write) -> io::Result<()> {
        let (puzzle, subtitle) = (self.graph.puzzle(), self.subtitle());
        writeln!(out, "graph river {{")?;
        writeln!(out, r#"  label="{puzzle}\n{subtitle}"; labelloc=t; rankdir=LR;"#)?;
        writeln!(out, r#"  fontname="{FONTS}";"#)?;
        writeln!(out, r#"  node [shape=box, fontname="{FONTS}"];"#)?;
        writeln!(out, r#"  edge [fontname="{FONTS}", fontsize=11];"#)?;
        for (node, state) in self.graph.states().iter().enumerate() {
            let style = self.role(node).style();
            let dashed = if style.dashed { ",dashed" } else { "" };
            write!(out, r#"  {node} [label="{state}", style="rounded,filled{dashed}", "#)?;
            write!(out, r#"fillcolor="{}", "#, style.fill)?;
            if let Some(tag) = self.tag(node) {
                write!(out, r#"xlabel="{tag}", peripheries=2, "#)?;
            }
            finish(out, &style)?;
        }
        for edge in self.graph.edges() {
            let Stroke { from, load, role, .. } = self.stroke(edge);
            // Graphviz ranks by the order of an edge's ends, so the nearer state is always first.
            write!(out, r#"  {} -- {} [label="{}", "#, edge.a, edge.b, load_label(load))?;
            if role.is_directed() {
                write!(out, "dir={}, ", if from == edge.a { "forward" } else { "back" })?;
            }
            finish(out, &role.style())?;
        }
        writeln!(out, "}}")
    }
}

fn finish(out: &mut impl Write, style: &Style) -> io::Result<()> {
    let Style { class, line, text, width, .. } = style;
    writeln!(out, r#"class="{class}", color="{line}", fontcolor="{text}", penwidth={width}];"#)
}
