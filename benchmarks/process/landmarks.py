"""The rival for `voxwend solve --landmarks`. It prints only the costs. Usage: landmarks.py SCAN LEAST LANDMARKS"""

import itertools
import sys

import nibabel
import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

scan = nibabel.load(sys.argv[1])
spacing = np.array(scan.header.get_zooms(), float)
# With a blocked layer all around, each neighbour is a fixed way off in the flat array. The axes are now z, y, x.
vessels = np.pad((np.asanyarray(scan.dataobj) >= float(sys.argv[2])).T, 1)
strides = np.array(vessels.strides[::-1])
cells = np.flatnonzero(vessels)
numbers = np.full(vessels.size, -1, np.int32)
numbers[cells] = np.arange(len(cells))

moves = np.array([move for move in itertools.product((-1, 0, 1), repeat=3) if any(move)])
ends = numbers[cells[:, None] + moves @ strides]
allowed = ends >= 0
lengths = np.broadcast_to(np.linalg.norm(moves * spacing, axis=1), ends.shape)
firsts = np.append(0, np.cumsum(allowed.sum(axis=1))).astype(np.int32)
graph = csr_array((lengths[allowed], ends[allowed], firsts), shape=(len(cells), len(cells)))

landmarks = numbers[(np.loadtxt(sys.argv[3], int, delimiter=",") + 1) @ strides]
costs = dijkstra(graph, indices=landmarks[:-1])[:, landmarks]
print(*costs[np.triu_indices(len(landmarks), 1)], sep="\n")
