"""Rewrites of a circuit for a compiler that emits each gate as and where it is written.

Each gives the same function, as one stage.
"""

from gaussct.generate.knuth_yao.circuit import Circuit, Gate, Op

# Looking further ahead keeps more wires alive, and costs more in spills than it saves.
_WINDOW = 16


def interleaved(circuit: Circuit) -> Circuit:
    """Puts a nearby gate between each gate and its first reader, so that the two chains overlap."""
    copy = _Copy(circuit)
    waiting = list(range(circuit.inputs, circuit.inputs + len(circuit.gates)))
    latest = None
    while waiting:
        operands = {wire: set(circuit.gate(wire)[1:]) for wire in waiting[:_WINDOW]}
        free = (
            w for w, read in operands.items() if read <= copy.wires.keys() and latest not in read
        )
        latest = next(free, waiting[0])
        waiting.remove(latest)
        op, a, b = circuit.gate(latest)
        copy.wires[latest] = copy.add(op, copy.wires[a], copy.wires[b])
    return copy.finished()


def andn_in_place(circuit: Circuit) -> Circuit:
    """Turns ~a & b into (b | a) ^ a where only `b` dies. Without ANDN, that saves copying `a`."""
    copy, readers = _Copy(circuit), circuit.readers()
    for wire, (op, a, b) in enumerate(circuit.gates, circuit.inputs):
        first, second = copy.wires[a], copy.wires[b]
        if op is Op.ANDN and readers[b][-1] == wire != readers[a][-1]:
            copy.wires[wire] = copy.add(Op.XOR, copy.add(Op.OR, second, first), first)
        else:
            copy.wires[wire] = copy.add(op, first, second)
    return copy.finished()


class _Copy:
    def __init__(self, original: Circuit) -> None:
        self._original = original
        self._gates: list[Gate] = []
        self.wires = {wire: wire for wire in range(original.inputs)}
        """The new number of each wire that has been copied."""

    def add(self, op: Op, a: int, b: int) -> int:
        self._gates.append(Gate(op, a, b))
        return self._original.inputs + len(self._gates) - 1

    def finished(self) -> Circuit:
        inputs = self._original.inputs
        outputs = tuple(self.wires[wire] for wire in self._original.outputs)
        stage = range(inputs, inputs + len(self._gates))
        return Circuit(inputs, tuple(self._gates), outputs, (stage,))
