"""Statements. A statement gives the threads that reach its end."""

from typing import Optional

from ..syntax import BOOL, FLOAT, WORD, Node
from .calls import Calls
from .evaluation import Binding, Threads
from .numbers import require

MOST_ROUNDS = 400


class Block(Calls):
    def run(self, node: Node, threads: Threads) -> Threads:
        rest: Threads = getattr(self, "run_" + node.kind)(node, threads)
        return rest

    def run_do(self, node: Node, threads: Threads) -> Threads:
        self.value(node.parts[0], threads)
        return threads

    def run_declare(self, node: Node, threads: Threads) -> Threads:
        variable = node.value
        if variable.is_static:
            memory = self.bind(variable, variable.type)
            if memory.values[0] is None:
                memory.values[0] = self.value_as(node.parts[0], WORD, [0])[0]
        elif variable.extent or not node.parts:
            memory = self.bind(variable, variable.type)
            for cell, part in enumerate(node.parts):
                of, values = self.value(part, threads)
                require(of is WORD, "braces narrow a value")
                self.store(
                    (WORD, [(memory, t * memory.share + cell) for t in threads]),
                    (of, values),
                    threads,
                )
        else:
            self.define(variable, self.argument(variable, node.parts[0], threads), threads)
        return threads

    def run_sequence(self, node: Node, threads: Threads) -> Threads:
        for part in node.parts:
            threads = self.run(part, threads)
        return threads

    run_macro = run_declarators = run_lambda = run_on_device = run_sequence

    def run_in_step(self, node: Node, threads: Threads) -> Threads:
        outer, self.is_in_step = self.is_in_step, True
        threads = self.run(node.parts[0], threads)
        self.is_in_step = outer
        return threads

    def run_initialisers(self, node: Node, threads: Threads) -> Threads:
        for part in node.parts:
            self.value(part, threads)
        return threads

    def run_statement_tokens(self, node: Node, threads: Threads) -> Threads:
        return self.run(self.unit.parsed(node), threads)

    def run_arms(self, node: Node, threads: Threads) -> Threads:
        return self.run(node.parts[self.unit.is_switched], threads)

    def run_block(
        self, node: Node, threads: Threads, taken: Optional[dict[str, Binding]] = None
    ) -> Threads:
        self.frame.scopes.append(dict(taken or {}))
        threads = self.run_body(node, threads)
        self.frame.scopes.pop()
        return threads

    def run_if(self, node: Node, threads: Threads) -> Threads:
        passed, failed = self.divide(node.parts[0], threads)
        failed = self.run(node.parts[2], failed) if node.parts[2:] else failed
        if node is self.last_statement:
            self.alive.difference_update(failed)
        return sorted(self.run(node.parts[1], passed) + failed)

    def run_loop(self, node: Node, threads: Threads) -> Threads:
        start, condition, step, body = node.parts
        frame, outer = self.frame, self.frame.jumped
        frame.jumped = {"break": [], "continue": []}
        frame.scopes.append({})
        threads = self.run(start, threads)
        tests_now = node.value
        while True:
            if tests_now:
                threads, failed = self.divide(condition, threads)
                frame.jumped["break"] += failed
            # The body may not declare again what the header does.
            threads = self.run_block(body, threads, frame.scopes[-1])
            threads, frame.jumped["continue"] = sorted(threads + frame.jumped["continue"]), []
            if step.kind != "sequence":
                self.value(step, threads)
            if tests_now and not threads:
                break
            tests_now = True
            self.rounds += 1
            require(self.rounds < MOST_ROUNDS, "too many rounds")
        frame.scopes.pop()
        threads, frame.jumped = sorted(frame.jumped["break"]), outer
        return threads

    def run_switch(self, node: Node, threads: Threads) -> Threads:
        """Its arms are labelled 0, 1 and so on, and the last is the default."""
        of, keys = self.value(node.parts[0], threads)
        require(of not in (FLOAT, BOOL), "not an integer")
        arms, outer = node.parts[1:], self.frame.jumped
        self.frame.jumped = {**outer, "break": []}
        entries = [key if 0 <= key < len(arms) else len(arms) - 1 for key in keys]
        falling: Threads = []
        for i, arm in enumerate(arms):
            falling = self.run(
                arm, sorted(falling + [t for t, e in zip(threads, entries) if e == i])
            )
        threads, self.frame.jumped = sorted(falling + self.frame.jumped["break"]), outer
        return threads

    def run_break(self, node: Node, threads: Threads) -> Threads:
        require(node.kind in self.frame.jumped, "a jump is outside a loop")
        self.frame.jumped[node.kind].extend(threads)
        return []

    run_continue = run_break

    def run_return(self, node: Node, threads: Threads) -> Threads:
        if self.frame.result:
            self.frame.results.update(zip(threads, self.result(node.parts[0], threads)))
        if self.frame.is_kernel:
            self.alive.difference_update(threads)
        return []
