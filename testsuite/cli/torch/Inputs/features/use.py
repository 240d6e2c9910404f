import features  # noqa: F401
import torch

ops = torch.ops.features
torch.ops.load_library("other.so")
torch.set_num_threads(3)


def attempt(call, *arguments):
    try:
        call(*arguments)
    except RuntimeError as error:
        print("raised:", str(error).splitlines()[0])


matrix = torch.arange(6.0).view(2, 3).T
names = "own_branch own_flag both stub_elsewhere no_other_branch refuses_cpu by_argument"
for name in names.split():
    print(name, getattr(ops, name)(matrix).int().flatten().tolist())

for dtype in torch.uint8, torch.int16, torch.int64, torch.half, torch.bfloat16, torch.double:
    counts = torch.ones(3, dtype=dtype)
    ops.count(counts)
    print("count", counts.int().tolist())

values, largest = torch.arange(32).half(), torch.zeros(1)
ops.halves(values, largest)
print("halves", values.int().unique().tolist(), largest.item())

data = torch.arange(4.0)
print("transfers", [one.int().tolist() for one in (*ops.transfers(data), data)])
print("dot", ops.dot(data))
box = torch.zeros(2, 1, 3, 4, 5)
print("layout", ops.layout(box, -1), ops.layout(box, 3), ops.layout(box[..., :2], -1))
torch.set_num_threads(17)
print("processors", ops.processors())
torch.set_num_threads(3)

attempt(ops.reverse, data, 2000)
ops.reverse(data, 4)
print("reversed", data.int().tolist())
torch.ops.other.reverse(data, False)
print("by the other", data.int().tolist())
with open("/proc/self/maps") as maps:
    print("OpenMP libraries:", len({line.split()[-1] for line in maps if "omp.so" in line}))

attempt(torch.ops.other.reverse, data, True)
attempt(ops.halves, values, torch.ones(1))
