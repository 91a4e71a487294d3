#include "numbers/scratch.hpp"

#include <algorithm>
#include <vector>

namespace graze::detail {
namespace {

constexpr std::size_t blockSize = 16384;
/// Enough for any ordinary query. A thread keeps that many blocks between queries.
constexpr std::size_t blocksKept = 16;

struct Blocks {
    std::vector<std::vector<mp_limb_t>> all;
    std::size_t used = 0;
    int users = 0;
};

thread_local Blocks blocks;

} // namespace

Scratch::Scratch() {
    ++blocks.users;
}

Scratch::~Scratch() {
    if (--blocks.users == 0) {
        blocks.used = 0;
        remaining = 0;
        while (blocks.all.size() > blocksKept) {
            blocks.all.pop_back();
        }
    }
}

void Scratch::addBlock(std::size_t count) {
    GRAZE_DETAIL_ASSERT(blocks.users > 0);
    if (blocks.used == blocks.all.size()) {
        blocks.all.emplace_back();
    }
    std::vector<mp_limb_t>& next = blocks.all[blocks.used++];
    next.resize(std::max({next.size(), count, blockSize}));
    block = next.data();
    remaining = next.size();
}

} // namespace graze::detail
