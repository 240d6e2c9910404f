// Makes Thrust's device system this back end. Include it before Thrust's own headers.
//
// thrust::device and thrust::device.on(queue) then work everywhere. kp::thrust_nosync is the policy
// that lets a call return before its work is done, where the back end can.
#pragma once

#include <kp/config.hpp>

#include <kp/backend/thrust.hpp>
#include <kp/detail/thrust_category.hpp>

// Programs count on Thrust's CUDA system to include these.
#include <algorithm>
#include <functional>
#include <iostream>
#include <limits>
#include <memory>
#include <string>
#include <vector>
