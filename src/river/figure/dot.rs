//! Writes a figure in Graphviz's DOT language.

use std::io::{self, Write};

use rustc_hash::FxHashMap;

use super::content::{Figure, Stroke};
use super::style::{FONTS, Style};

impl Figure<'_> {
    /// Writes DOT, in which a node is named by its index in the graph.
    pub fn write_dot(&self, out: &mut impl Write) -> io::Result<()> {
        let mut caption = vec![self.puzzle().to_string(), self.subtitle()];
        if self.puzzle().head_counts().is_none() {
            caption.extend(self.key());
        }
        let caption = Vec::from_iter(caption.into_iter().map(escaped)).join("\\n");
        writeln!(out, "graph river {{")?;
        writeln!(out, r#"  label="{caption}"; labelloc=t; rankdir=LR;"#)?;
        writeln!(out, r#"  fontname="{FONTS}";"#)?;
        writeln!(out, r#"  node [shape=box, fontname="{FONTS}"];"#)?;
        writeln!(out, r#"  edge [fontname="{FONTS}", fontsize=11];"#)?;
        let mut endings = FxHashMap::default();
        for node in 0..self.graph.states().len() {
            let (state, style) = (escaped(self.state_label(node)), self.role(node).style());
            let dashed = if style.dashed { ",dashed" } else { "" };
            write!(out, r#"  {node} [label="{state}", style="rounded,filled{dashed}", "#)?;
            write!(out, r#"fillcolor="{}", "#, style.fill)?;
            if let Some(tag) = self.tag(node) {
                write!(out, r#"xlabel="{tag}", peripheries=2, "#)?;
            }
            finish(out, &style, &mut endings)?;
        }
        let mut labels = FxHashMap::default();
        for edge in self.graph.edges() {
            let Stroke { from, load, role, .. } = self.stroke(edge);
            let label = labels.entry(load).or_insert_with(|| escaped(self.load_label(load)));
            // Graphviz ranks by the order of an edge's ends, so the nearer state is always first.
            write!(out, r#"  {} -- {} [label="{label}", "#, edge.a, edge.b)?;
            if self.puzzle().rules().island && self.graph.depth(edge.a) == self.graph.depth(edge.b)
            {
                write!(out, "constraint=false, ")?;
            }
            if role.is_directed() {
                write!(out, "dir={}, ", if from == edge.a { "forward" } else { "back" })?;
            }
            finish(out, &role.style(), &mut endings)?;
        }
        writeln!(out, "}}")
    }
}

/// Graphviz reads escapes and HTML entities in a quoted string.
fn escaped(text: String) -> String {
    if !text.contains(['\\', '"', '&']) {
        return text;
    }
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}

/// Lines are many and their styles few, so `endings` keeps each class's words.
fn finish(
    out: &mut impl Write,
    style: &Style,
    endings: &mut FxHashMap<&'static str, String>,
) -> io::Result<()> {
    let Style { class, line, text, width, .. } = style;
    let ending = endings.entry(class).or_insert_with(|| {
        format!(r#"class="{class}", color="{line}", fontcolor="{text}", penwidth={width}];"#)
    });
    writeln!(out, "{ending}")
}
