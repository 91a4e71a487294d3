#pragma once

#include <stdexcept>

namespace graze::viewer {

/// Something that the user can put right. The message names the cause and is shown as it is.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace graze::viewer
