//! Places the boxes and arrows of a graph. Python draws them.

use layout::core::base::Orientation;
use layout::core::format::{ClipHandle, RenderBackend};
use layout::core::geometry::{Point, Position};
use layout::core::style::StyleAttr;
use layout::std_shapes::shapes::{Arrow, Element, ShapeKind};
use layout::topo::layout::VisualGraph;
use pyo3::prelude::*;

use super::errors::{guard, refuse};

type Pair = (f64, f64);

/// The gap between boxes, across and down.
const SPACING: Pair = (24.0, 44.0);

/// Reducing crossings takes too long with more.
const MAX_UNTANGLED_EDGES: usize = 250;

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<super::comparison::Comparison>()?;
    module.add_function(wrap_pyfunction!(lay_out, module)?)
}

/// The top left corner of each box, and for each edge a start followed by the three points of each Bézier piece.
#[pyfunction]
fn lay_out(py: Python<'_>, sizes: Vec<Pair>, edges: Vec<(usize, usize)>) -> PyResult<(Vec<Pair>, Vec<Vec<Pair>>)> {
    guard(None, || {
        if edges.iter().any(|&(source, target)| source.max(target) >= sizes.len()) {
            return Err(refuse("an edge names a node that the graph lacks"));
        }
        Ok(if sizes.is_empty() { Default::default() } else { py.detach(|| place(&sizes, &edges)) })
    })
}

fn place(sizes: &[Pair], edges: &[(usize, usize)]) -> (Vec<Pair>, Vec<Vec<Pair>>) {
    let mut graph = VisualGraph::new(Orientation::TopToBottom);
    let mut add = |&(width, height): &Pair| {
        let size = Point::new(width, height);
        let mut node = Element::create(ShapeKind::new_box(""), StyleAttr::simple(), Orientation::TopToBottom, size);
        node.pos = Position::new(Point::zero(), size, Point::zero(), Point::new(SPACING.0, SPACING.1));
        graph.add_node(node)
    };
    let nodes: Vec<_> = sizes.iter().map(&mut add).collect();
    for (position, &(source, target)) in edges.iter().enumerate() {
        graph.add_edge(Arrow::simple_with_properties("", position.to_string()), nodes[source], nodes[target]);
    }
    let mut curves = Curves(vec![Vec::new(); edges.len()]);
    graph.do_it(false, edges.len() > MAX_UNTANGLED_EDGES, false, &mut curves);
    let corner = |node| graph.pos(node).bbox(false).0;
    (nodes.into_iter().map(corner).map(|point| (point.x, point.y)).collect(), curves.0)
}

/// A canvas that keeps only the arrows, each under the position that it was tagged with.
struct Curves(Vec<Vec<Pair>>);

impl RenderBackend for Curves {
    fn draw_arrow(
        &mut self,
        path: &[(Point, Point)],
        _: bool,
        heads: (bool, bool),
        _: &StyleAttr,
        tag: Option<String>,
        _: &str,
    ) {
        let Some(curve) = tag.and_then(|tag| self.0.get_mut(tag.parse::<usize>().ok()?)) else { return };
        let Some((&(start, mut leaving), rest)) = path.split_first() else { return };
        curve.push((start.x, start.y));
        for &(arriving, end) in rest {
            curve.extend([leaving, arriving, end].map(|point| (point.x, point.y)));
            leaving = end.add(end.sub(arriving));
        }
        // An edge that closes a cycle was laid out backwards.
        if heads.0 {
            curve.reverse();
        }
    }

    fn draw_rect(&mut self, _: Point, _: Point, _: &StyleAttr, _: Option<String>, _: Option<ClipHandle>) {}

    fn draw_line(&mut self, _: Point, _: Point, _: &StyleAttr, _: Option<String>) {}

    fn draw_circle(&mut self, _: Point, _: Point, _: &StyleAttr, _: Option<String>) {}

    fn draw_text(&mut self, _: Point, _: &str, _: &StyleAttr) {}

    fn create_clip(&mut self, _: Point, _: Point, _: usize) -> ClipHandle {
        0
    }
}
