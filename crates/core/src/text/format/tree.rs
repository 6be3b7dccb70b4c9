//! The grammar of a format string, which is the same for ops, types and attributes.

use super::Mistake;

const MAX_DEPTH: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Node<'s> {
    /// What stands between backquotes.
    Literal(&'s str),
    /// `$name`.
    Variable(&'s str),
    /// `name` or `name(arguments)`.
    Directive(&'s str, Vec<Node<'s>>),
    /// `custom<Name>(arguments)`.
    Custom(&'s str, Vec<Node<'s>>),
    /// `oilist(clause | clause)`.
    Oilist(Vec<Vec<Node<'s>>>),
    /// `(then)?` or `(then):(otherwise)?`.
    Optional(Vec<Node<'s>>, Vec<Node<'s>>),
    /// `node^`.
    Anchor(Box<Node<'s>>),
}

impl Node<'_> {
    /// How a message refers to the node.
    pub fn describe(&self) -> String {
        match self {
            Self::Literal(text) => format!("`{text}`"),
            Self::Variable(name) => format!("${name}"),
            Self::Directive(name, arguments) if arguments.is_empty() => (*name).into(),
            Self::Directive(name, arguments) => {
                format!("{name}({})", arguments.iter().map(Self::describe).collect::<Vec<_>>().join(", "))
            }
            Self::Custom(name, _) => format!("custom<{name}>"),
            Self::Oilist(_) => "oilist".into(),
            Self::Optional(..) => "an optional group".into(),
            Self::Anchor(node) => format!("{}^", node.describe()),
        }
    }
}

pub(super) fn read(format: &str) -> Result<Vec<Node<'_>>, Mistake> {
    let mut reader = Reader { rest: format.trim_start(), depth: 0 };
    let nodes = reader.sequence()?;
    if reader.rest.is_empty() { Ok(nodes) } else { Err(reader.expected("a literal, a variable or a directive")) }
}

struct Reader<'s> {
    /// Never starts with white space.
    rest: &'s str,
    depth: usize,
}

impl<'s> Reader<'s> {
    fn take(&mut self, length: usize) -> &'s str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest.trim_start();
        taken
    }

    fn eat(&mut self, mark: char) -> bool {
        self.rest.starts_with(mark) && !self.take(1).is_empty()
    }

    fn expect(&mut self, mark: char) -> Result<(), Mistake> {
        if self.eat(mark) { Ok(()) } else { Err(self.expected(&format!("'{mark}'"))) }
    }

    fn expected(&self, what: &str) -> Mistake {
        match self.rest {
            "" => format!("expected {what} at the end"),
            rest => format!("expected {what} at \"{}\"", rest.chars().take(20).collect::<String>()),
        }
    }

    fn word(&mut self, what: &str) -> Result<&'s str, Mistake> {
        let is_inside = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '-');
        match self.rest.find(|letter| !is_inside(letter)).unwrap_or(self.rest.len()) {
            0 => Err(self.expected(what)),
            length => Ok(self.take(length)),
        }
    }

    fn sequence(&mut self) -> Result<Vec<Node<'s>>, Mistake> {
        let mut nodes = Vec::new();
        while !self.rest.is_empty() && !self.rest.starts_with([')', '|']) {
            nodes.push(self.node()?);
        }
        Ok(nodes)
    }

    fn node(&mut self) -> Result<Node<'s>, Mistake> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(format!("groups and directives nest more than {MAX_DEPTH} deep"));
        }
        let node = if let Some(inside) = self.rest.strip_prefix('`') {
            let length = inside.find('`').ok_or_else(|| self.expected("a closing backquote for the literal"))?;
            Node::Literal(self.take(length + 2).trim_matches('`'))
        } else if self.eat('$') {
            Node::Variable(self.word("a name after '$'")?)
        } else if self.rest.starts_with('(') {
            let then = self.parenthesized(Self::sequence)?;
            let otherwise = if self.eat(':') { self.parenthesized(Self::sequence)? } else { Vec::new() };
            self.expect('?')?;
            Node::Optional(then, otherwise)
        } else {
            self.directive()?
        };
        self.depth -= 1;
        Ok(if self.eat('^') { Node::Anchor(Box::new(node)) } else { node })
    }

    fn directive(&mut self) -> Result<Node<'s>, Mistake> {
        Ok(match self.word("a literal in backquotes, a variable or a directive")? {
            "custom" => {
                self.expect('<')?;
                let name = self.word("the name of the custom directive")?;
                self.expect('>')?;
                Node::Custom(name, self.separated(',', Self::argument)?.into_iter().flatten().collect())
            }
            "oilist" => Node::Oilist(self.separated('|', Self::sequence)?),
            name @ ("type" | "functional-type" | "qualified" | "ref" | "struct" | "list") => {
                Node::Directive(name, self.separated(',', Self::node)?)
            }
            name => Node::Directive(name, Vec::new()),
        })
    }

    /// `None` for a string, with which ODS hands C++ to a custom directive.
    fn argument(&mut self) -> Result<Option<Node<'s>>, Mistake> {
        let Some(inside) = self.rest.strip_prefix('"') else { return self.node().map(Some) };
        let is_end = |at: &usize| !inside[..*at].ends_with('\\');
        let length = inside.match_indices('"').map(|(at, _)| at).find(is_end);
        self.take(length.ok_or_else(|| self.expected("a closing quote for the string"))? + 2);
        Ok(None)
    }

    fn parenthesized<T>(&mut self, inside: impl FnOnce(&mut Self) -> Result<T, Mistake>) -> Result<T, Mistake> {
        self.expect('(')?;
        let value = inside(self)?;
        self.expect(')').map(|()| value)
    }

    fn separated<T>(&mut self, mark: char, item: fn(&mut Self) -> Result<T, Mistake>) -> Result<Vec<T>, Mistake> {
        self.parenthesized(|reader| {
            let mut items = Vec::new();
            while if items.is_empty() { !reader.rest.starts_with(')') } else { reader.eat(mark) } {
                items.push(item(reader)?);
            }
            Ok(items)
        })
    }
}
