// The wording of GJK's and EPA's rounds, both Graze's own and the textbook's. The actors are a and b.
#pragma once

#include "tools/explain/wording/writer.hpp"

namespace graze::viewer {

class ConvexWriter : public Writer {
public:
    ConvexWriter(const PairReport& report, const Run& whole, std::size_t position)
        : Writer(report, whole, position, false) {}
};

extern const Wordings<ConvexWriter> convexWording, sweepWording;

} // namespace graze::viewer
