#include "formats/mesh/cursors.hpp"
#include "formats/mesh/readers.hpp"
#include "text/encoding.hpp"

namespace graze::viewer {
namespace {

// In bytes. The header ends with the count of triangles, and each of those starts with a normal.
constexpr std::size_t headerSize = 84;
constexpr std::size_t facetSize = 50;

/// STL repeats a point for each triangle. This keeps one for each pattern of bits.
class PointPool {
public:
    explicit PointPool(std::vector<Vec>& points) : points_(points) {}

    std::uint32_t indexOf(const Vec& point) {
        if (2 * points_.size() >= slots_.size()) {
            slots_.assign(std::max<std::size_t>(1024, 4 * slots_.size()), 0);
            for (std::uint32_t i = 0; i < points_.size(); ++i) {
                slotOf(points_[i]) = i + 1;
            }
        }
        std::uint32_t& slot = slotOf(point);
        if (slot == 0) {
            points_.push_back(point);
            slot = static_cast<std::uint32_t>(points_.size());
        }
        return slot - 1;
    }

private:
    static std::string_view bytesOf(const Vec& point) {
        return {reinterpret_cast<const char*>(&point), 3 * sizeof(double)};
    }

    std::uint32_t& slotOf(const Vec& point) {
        for (std::size_t place = std::hash<std::string_view>()(bytesOf(point));; ++place) {
            std::uint32_t& slot = slots_[place & (slots_.size() - 1)];
            if (slot == 0 || bytesOf(points_[slot - 1]) == bytesOf(point)) {
                return slot;
            }
        }
    }

    std::vector<Vec>& points_;
    std::vector<std::uint32_t> slots_; ///< An index plus 1, or 0.
};

Soup readBinaryStl(const std::string& name, std::string_view bytes) {
    if (bytes.size() < headerSize) {
        throw Failure(fmt::format(
            "{}: this is too short for a binary STL file, and a text one starts with \"solid\"", name));
    }
    const auto count = storedAt<std::uint32_t>(&bytes[headerSize - 4]);
    if (const std::size_t room = (bytes.size() - headerSize) / facetSize; room != count) {
        throw Failure(fmt::format("{}: the file is {}: its header counts {} triangles, and it holds {}", name,
                                  room < count ? "cut short or damaged" : "damaged", count, room));
    }
    requireAtMost(name, count, maxMeshTriangles, "triangles");
    Soup soup;
    PointPool pool(soup.points);
    soup.triangles.resize(count);
    for (std::size_t i = 0; i < 3 * soup.triangles.size(); ++i) {
        const char* at = &bytes[headerSize + i / 3 * facetSize + 12 * (1 + i % 3)];
        soup.triangles[i / 3][i % 3] =
            pool.indexOf({storedAt<float>(at), storedAt<float>(at + 4), storedAt<float>(at + 8)});
    }
    return soup;
}

Soup readTextStl(const Source& source, Precision precision) {
    Soup soup;
    PointPool pool(soup.points);
    WordCursor text{source};
    std::vector<std::uint32_t> corners;
    bool ended = false;
    for (std::string_view word = text.word(); !word.empty(); word = text.word()) {
        ended = sameWord(word, "endsolid");
        if (sameWord(word, "vertex")) {
            corners.push_back(
                pool.indexOf({text.number(precision), text.number(precision), text.number(precision)}));
        } else if (sameWord(word, "endloop")) {
            if (const std::string refusal = soup.addFace(std::exchange(corners, {})); !refusal.empty()) {
                source.fail(word, refusal);
            }
        } else if (!corners.empty()) {
            source.fail(word, fmt::format("expected vertex or endloop, but found {}", excerpt(word)));
        } else if (ended || sameWord(word, "solid")) {
            text.line();                       // Its name.
        } else if (sameWord(word, "normal")) { // Its numbers are often missing or NaN, and are not needed.
            while (!sameWord(word, "outer") && !sameWord(word, "loop") && !word.empty()) {
                word = text.word();
            }
        } else if (std::ranges::none_of(std::array{"facet", "outer", "loop", "endfacet"},
                                        [&](std::string_view known) { return sameWord(word, known); })) {
            source.fail(word, fmt::format("{} is no word of STL", excerpt(word)));
        }
    }
    if (!ended) {
        source.fail(text.rest, "the file is cut short: it does not end with endsolid");
    }
    return soup;
}

} // namespace

Model readStl(const std::string& name, std::string bytes, Precision precision) {
    // Many binary headers start with "solid" too. Their size tells, or else a byte that no text has.
    const bool fits = bytes.size() >= headerSize &&
                      bytes.size() - headerSize ==
                          std::uint64_t{facetSize} * storedAt<std::uint32_t>(&bytes[headerSize - 4]);
    const std::string start = decodeText(bytes.substr(0, 512));
    const bool isText =
        !fits && start.find('\0') == std::string::npos && sameWord(trimmed(start).substr(0, 5), "solid");
    Model model{.isFloat32 = !isText};
    model.parts.push_back({.soup = isText ? readTextStl({name, decodeText(std::move(bytes))}, precision)
                                          : readBinaryStl(name, bytes)});
    return model;
}

} // namespace graze::viewer
