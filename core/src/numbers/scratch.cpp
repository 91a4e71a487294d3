#include "numbers/scratch.hpp"

#include <algorithm>
#include <vector>

#ifdef __MINGW32__
#include <cxxabi.h>
#endif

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

Blocks& blocksOfThread() {
#ifdef __MINGW32__
    // MinGW frees a thread's variables before it runs their destructors, so the object must live elsewhere.
    thread_local Blocks* blocks = nullptr;
    if (blocks == nullptr) {
        blocks = new Blocks;
        abi::__cxa_thread_atexit([](void* own) { delete static_cast<Blocks*>(own); }, blocks, nullptr);
    }
    return *blocks;
#else
    thread_local Blocks blocks;
    return blocks;
#endif
}

} // namespace

Scratch::Scratch() {
    ++blocksOfThread().users;
}

Scratch::~Scratch() {
    if (Blocks& blocks = blocksOfThread(); --blocks.users == 0) {
        blocks.used = 0;
        remaining = 0;
        while (blocks.all.size() > blocksKept) {
            blocks.all.pop_back();
        }
    }
}

void Scratch::addBlock(std::size_t count) {
    Blocks& blocks = blocksOfThread();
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
