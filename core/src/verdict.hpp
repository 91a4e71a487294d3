// The stages of an exact verdict on valid shapes. Each runs the same kernels, in its own number type.
#pragma once

#include <graze/shapes.hpp>

#include <graze/kernels/vector.hpp>
#include <graze/results.hpp>
#include <optional>

namespace graze::detail {

/// In double, with error bounds. Nothing if a sign was in doubt.
std::optional<bool> filteredVerdict(const AnyShape<double>& a, const AnyShape<double>& b, double tolerance);

/// In exact numbers.
bool unfilteredVerdict(const AnyShape<double>& a, const AnyShape<double>& b, double tolerance);

class Fraction;

/// The kernels' answers for valid shapes, and their normal before it is rounded. It needs a Scratch.
Answers<double> kernelAnswers(const AnyShape<double>& a, const AnyShape<double>& b,
                              const QueryOptions<double>& options, Vector<Fraction>& direction);

} // namespace graze::detail
