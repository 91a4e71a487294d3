// Everything in graze::core.
#pragma once

#include <graze/convert.hpp>
#include <graze/convex.hpp>
#include <graze/evaluate.hpp>
#include <graze/feature.hpp>
#include <graze/motion.hpp>
#include <graze/named/distance.hpp>
#include <graze/named/linear_tests.hpp>
#include <graze/named/point_tests.hpp>
#include <graze/named/shape_tests.hpp>
#include <graze/queries.hpp>
#include <graze/results.hpp>
#include <graze/shapes.hpp>
#include <graze/validate.hpp>
