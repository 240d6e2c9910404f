"""Calls and statements. A statement gives the threads that reach its end."""

from typing import Optional

from ..syntax import BOOL, FLOAT, WORD, Node, Variable
from .collectives import Collectives
from .evaluation import Binding, Frame, Threads
from .memory import Memory
from .numbers import Values, require

MOST_ROUNDS = 400


class Block(Collectives):
    def argument(self, variable: Variable, node: Node, threads: Threads) -> Values:
        if not variable.is_reference:
            return self.value(node, threads)
        if not variable.is_const or self.place_type(node) is variable.type:
            return self.place(node, threads, not variable.is_const)
        temporary = Memory([None] * self.size, 1)
        places = (variable.type or WORD, [(temporary, thread) for thread in threads])
        self.store(places, self.value(node, threads), threads)
        return places

    def value_of_call(self, node: Node, threads: Threads) -> Values:
        require(node.value in self.functions, "a name is not declared")
        function = self.functions[node.value]
        given = [self.argument(*pair, threads) for pair in zip(function.parameters, node.parts)]
        outer, self.frame = self.frame, Frame([{}], function.result)
        for parameter, values in zip(function.parameters, given):
            self.initialise(parameter, values, threads)
        rest = self.run_sequence(function.body, threads)
        results, self.frame = self.frame.results, outer
        require(not (function.result and rest), "a function returns nothing")
        return function.result or WORD, [results.get(thread) for thread in threads]

    def run(self, node: Node, threads: Threads) -> Threads:
        rest: Threads = getattr(self, "run_" + node.kind)(node, threads)
        return rest

    def run_do(self, node: Node, threads: Threads) -> Threads:
        self.value(node.parts[0], threads)
        return threads

    def run_declare(self, node: Node, threads: Threads) -> Threads:
        variable = node.value
        if variable.extent or not node.parts:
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
            self.initialise(variable, self.argument(variable, node.parts[0], threads), threads)
        return threads

    def run_sequence(self, node: Node, threads: Threads) -> Threads:
        for part in node.parts:
            threads = self.run(part, threads)
        return threads

    run_macro = run_declarators = run_lambda = run_sequence

    def run_block(
        self, node: Node, threads: Threads, taken: Optional[dict[str, Binding]] = None
    ) -> Threads:
        self.frame.scopes.append(dict(taken or {}))
        threads = self.run_sequence(node, threads)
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
            values = self.value_as(node.parts[0], self.frame.result, threads)
            self.frame.results.update(zip(threads, values))
        if self.frame.is_kernel:
            self.alive.difference_update(threads)
        return []
