// Makes Thrust's device system this back end. Include it before Thrust's own headers.
//
// thrust::device and thrust::device.on(queue) then work everywhere. kp::thrust_nosync is the policy
// that lets a call return before its work is done, where the back end can.
#pragma once

#include <kp/detail/config.hpp>

#include <kp/backend/thrust.hpp>
#include <kp/detail/thrust_category.hpp>

// Programs count on Thrust's CUDA system to include these. The translator reads them too.
#include <thrust/copy.h>
#include <thrust/count.h>
#include <thrust/equal.h>
#include <thrust/extrema.h>
#include <thrust/fill.h>
#include <thrust/find.h>
#include <thrust/functional.h>
#include <thrust/generate.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/reduce.h>
#include <thrust/replace.h>
#include <thrust/scan.h>
#include <thrust/scatter.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/transform.h>
#include <thrust/transform_reduce.h>

#include <algorithm>
#include <functional>
#include <iostream>
#include <limits>
#include <memory>
#include <string>
#include <vector>
