"""The rival for `voxwend skeleton`. It finds only the cells, and prints their number. Usage: skeleton.py SCAN LEAST"""

import sys

import nibabel
import numpy as np
from skimage.morphology import skeletonize

vessels = np.asanyarray(nibabel.load(sys.argv[1]).dataobj) >= float(sys.argv[2])
print(np.count_nonzero(skeletonize(vessels)))
