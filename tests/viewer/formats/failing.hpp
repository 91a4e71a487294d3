#pragma once

#include "platform/failure.hpp"

#include <string>

namespace graze::testing {

/// The message of the Failure that the action throws, or nothing if it throws none.
template <class Action>
std::string failureOf(Action action) {
    try {
        action();
    } catch (const viewer::Failure& failure) {
        return failure.what();
    }
    return {};
}

} // namespace graze::testing
