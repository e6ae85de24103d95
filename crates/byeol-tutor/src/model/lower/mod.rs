//! From a syntax to its model. Whatever is not understood becomes [`Op::Unknown`].

mod callbacks;
mod calls;
mod declarations;
mod expressions;
mod statements;
mod texts;

use std::rc::Rc;

pub use texts::unescaped;

use super::program::{Function, Id, Op, Program, Scope, Variable};
use super::semantics::Semantics;
use super::value::{Type, Value};
use crate::syntax::{Kind, Node, Syntax};

/// Of nodes within each other. An `elif` or a default argument goes deeper than the tree does.
const MAX_DEPTH: usize = 100;
/// A default argument is lowered again at each call, and may hold calls itself.
const LOWERINGS_PER_NODE: usize = 4;
/// Each node keeps the list of those that it can name.
const MAX_IN_SCOPE: usize = 200;

struct Lowering<'a> {
    syntax: &'a Syntax,
    semantics: &'static Semantics,
    ops: Vec<Op>,
    origins: Vec<Option<(Id, Scope)>>,
    scope: Scope,
    functions: Vec<Node<'a>>,
    globals: usize,
    /// How many slots the function has so far. None outside any.
    locals: Option<usize>,
    /// What runs before the program's own code, and after it.
    before: Vec<Id>,
    after: Vec<Id>,
    /// The blocks that have functions in them, each with its variables, the inner ones first.
    homes: Vec<(Node<'a>, Scope)>,
    depth: usize,
    /// At 0, the source is given up.
    lowerings_left: usize,
}

/// None if the source has a syntax error, has no `main` where it needs one, or is too involved.
pub fn lower(syntax: &Syntax, semantics: &'static Semantics) -> Option<Program> {
    if syntax.errors().next().is_some() {
        return None;
    }
    let is_a_callback = |it: &Node| it.is(Kind::Function) && it.is_in(Kind::Arguments);
    let is_outermost = |it: &Node| {
        let mut outer = it.ancestors().filter(|it| it.is(Kind::Function));
        !is_a_callback(it) && outer.all(|it| is_a_callback(&it))
    };
    let mut lowering = Lowering {
        syntax,
        semantics,
        ops: Vec::new(),
        origins: vec![None; syntax.nodes().count()],
        scope: Scope::default(),
        functions: syntax
            .of_kind(Kind::Function)
            .filter(is_outermost)
            .collect(),
        globals: 0,
        locals: None,
        before: Vec::new(),
        after: Vec::new(),
        homes: Vec::new(),
        depth: 0,
        lowerings_left: LOWERINGS_PER_NODE * syntax.nodes().count(),
    };
    lowering.declare_what_is_set(syntax.root());
    let mut parts = Vec::from_iter(syntax.root().parts().map(|it| lowering.lower(it)));
    if syntax.grammar.is_typed {
        let main = lowering.function_named("main")?;
        parts.push(lowering.add(Op::Call(main, [].into())));
    }
    let functions = lowering.functions.clone().into_iter();
    let functions = functions.map(|it| lowering.function(it)).collect();
    let all = [&lowering.before[..], &parts, &lowering.after].concat();
    let start = lowering.add(Op::Sequence(all.into()));
    (lowering.lowerings_left > 0).then(|| Program {
        functions,
        ops: lowering.ops,
        start,
        globals: lowering.globals,
        semantics,
        grammar: syntax.grammar,
        origins: lowering.origins.into(),
    })
}

impl<'a> Lowering<'a> {
    fn add(&mut self, op: Op) -> Id {
        self.ops.push(op);
        self.ops.len() - 1
    }

    fn constant(&mut self, value: Value) -> Id {
        self.add(Op::Constant(value))
    }

    fn lower(&mut self, node: Node<'a>) -> Id {
        if self.lowerings_left == 0 || self.depth == MAX_DEPTH || self.scope.len() > MAX_IN_SCOPE {
            self.lowerings_left = 0;
            return self.add(Op::Unknown);
        }
        self.lowerings_left -= 1;
        let scope = self.scope.clone();
        self.depth += 1;
        let op = self.statement(node).unwrap_or(Op::Unknown);
        self.depth -= 1;
        let id = self.add(op);
        self.origins[node.index] = Some((id, scope));
        id
    }

    fn lower_all(&mut self, nodes: impl IntoIterator<Item = Node<'a>>) -> Rc<[Id]> {
        nodes.into_iter().map(|it| self.lower(it)).collect()
    }

    fn lower_or(&mut self, node: Option<Node<'a>>, otherwise: Value) -> Id {
        match node {
            Some(node) => self.lower(node),
            None => self.constant(otherwise),
        }
    }

    /// What `lower` declares is forgotten afterwards.
    fn scoped<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.scope.clone();
        let result = lower(self);
        self.scope = outer;
        result
    }

    fn declare(&mut self, name: &str, holds: Type) -> Variable {
        self.declare_as(name, holds, false)
    }

    fn declare_as(&mut self, name: &str, holds: Type, is_a_reference: bool) -> Variable {
        let is_global = self.locals.is_none();
        let count = self.locals.as_mut().unwrap_or(&mut self.globals);
        let variable = Variable {
            slot: *count,
            is_global,
            holds,
            is_a_reference,
        };
        *count += 1;
        Rc::make_mut(&mut self.scope).push((name.into(), variable));
        variable
    }

    fn variable(&self, name: &str) -> Option<Variable> {
        let known = self.scope.iter().rfind(|it| *it.0 == *name);
        known.map(|it| it.1)
    }

    /// A variable that is never declared belongs to the function that sets it, or else to the whole program.
    fn declare_what_is_set(&mut self, owner: Node<'a>) {
        let has_function_scope = self.semantics.has_function_scope;
        if self.syntax.grammar.is_typed || (owner.is(Kind::Function) && !has_function_scope) {
            return;
        }
        let is_shared = |name: &str| {
            let mut lists = owner
                .all()
                .filter(|it| it.is_sign() && it.text() == "global");
            lists.any(|it| it.parent().is_some_and(|list| list.mentions(name)))
        };
        let function = Some(owner).filter(|it| it.is(Kind::Function));
        let sets = |it: &Node| matches!(it.kind(), Kind::Assignment | Kind::ForEach);
        let is_own = |it: &Node| !has_function_scope || it.enclosing(Kind::Function) == function;
        let setters = owner.all().filter(sets).filter(is_own);
        for name in setters
            .filter_map(|it| it.field("left"))
            .flat_map(names_set_by)
        {
            let is_declared = self
                .variable(name)
                .is_some_and(|it| it.is_global == function.is_none());
            if !is_declared && (function.is_none() || !is_shared(name)) {
                self.declare(name, Type::Any);
            }
        }
    }

    fn function_named(&self, name: &str) -> Option<usize> {
        self.functions.iter().position(|it| it.is_named(name))
    }

    fn function(&mut self, function: Node<'a>) -> Function {
        self.locals = Some(0);
        self.scoped(|this| {
            // Outside any function, the variables of a block or a callback are globals.
            if let Some((_, own)) = this.homes.iter().find(|it| it.0.holds(function)) {
                let further =
                    Vec::from_iter(own.iter().filter(|it| !this.scope.contains(it)).cloned());
                Rc::make_mut(&mut this.scope).extend(further);
            }
            let nodes = function.parameters();
            let declare = |node: &Node| {
                let name = node.declared_name().map_or("", Node::text);
                let holds = this.semantics.type_of(node.stated_type());
                this.declare_as(name, holds, node.mentions("&"))
            };
            let parameters = Vec::from_iter(nodes.iter().map(declare));
            this.declare_what_is_set(function);
            let body = match function.body() {
                Some(block) if block.is(Kind::Block) => this.lower(block),
                Some(value) => {
                    let value = this.lower(value);
                    this.add(Op::Return(value))
                }
                None => this.add(Op::Unknown),
            };
            let stated = function.stated_type();
            let gives = stated != "void" && !function.is_named("main");
            Function {
                parameters,
                slots: this.locals.unwrap_or(0),
                body,
                gives: gives.then(|| this.semantics.type_of(stated)),
            }
        })
    }
}

/// A name, or the names of a pattern.
fn names_set_by(target: Node<'_>) -> impl Iterator<Item = &str> {
    let is_set = move |it: &Node| *it == target || it.is_in(Kind::Pattern);
    target.all_of(Kind::Name).filter(is_set).map(Node::text)
}
