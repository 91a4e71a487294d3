// Records a program's shapes and its own answers about them, for Graze to replay and check.
// This header stands alone: C++17 and the standard library. Copy it into any project.
//
//     graze::record::Recorder recorder("run.jsonl");
//     ...
//     graze::record::Frame frame(recorder, "step", step);   // Written when it goes out of scope.
//     const auto probe = frame.ray("probe", origin, direction);
//     const auto wall = frame.triangle("wall", a, b, c);
//     frame.report(probe, wall, graze::record::Answer().intersects(hit));
//
// A vector is anything with x, y and z (members or functions, or X, Y, Z) or with [0], [1] and [2].
// Any thread may call anything, and nothing throws. With -DGRAZE_RECORDING=0 every call is empty.
#pragma once

#ifndef GRAZE_RECORDING
#define GRAZE_RECORDING 1
#endif

#if GRAZE_RECORDING

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <mutex>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <vector>

/// Code that exists only while recording, so that not even its arguments are worked out otherwise.
#define GRAZE_RECORD(...) __VA_ARGS__

namespace graze::record { // NOLINT(modernize-concat-nested-namespaces): not with inline in C++17
inline namespace enabled {
namespace detail {

/// Of the overloads that compile, the one with the highest rank is taken.
template <int N>
struct Rank : Rank<N - 1> {};
template <>
struct Rank<0> {};

#define GRAZE_DETAIL_COORDINATE(getter, lower, upper)                                                        \
    template <class V>                                                                                       \
    auto getter(const V& v, Rank<2>) -> std::decay_t<decltype(v.lower())> {                                  \
        return v.lower();                                                                                    \
    }                                                                                                        \
    template <class V>                                                                                       \
    auto getter(const V& v, Rank<1>) -> std::decay_t<decltype(v.lower)> {                                    \
        return v.lower;                                                                                      \
    }                                                                                                        \
    template <class V>                                                                                       \
    auto getter(const V& v, Rank<0>) -> std::decay_t<decltype(v.upper)> {                                    \
        return v.upper;                                                                                      \
    }

GRAZE_DETAIL_COORDINATE(xOf, x, X)
GRAZE_DETAIL_COORDINATE(yOf, y, Y)
GRAZE_DETAIL_COORDINATE(zOf, z, Z)
GRAZE_DETAIL_COORDINATE(wOf, w, W)
#undef GRAZE_DETAIL_COORDINATE

template <class V, class = void>
struct NamesX : std::false_type {};
template <class V>
struct NamesX<V, std::void_t<decltype(xOf(std::declval<V>(), Rank<2>()))>> : std::true_type {};
template <class V, class = void>
struct NamesZ : std::false_type {};
template <class V>
struct NamesZ<V, std::void_t<decltype(zOf(std::declval<V>(), Rank<2>()))>> : std::true_type {};

/// [2] and Eigen's z() compile for a vector of two as well, so its declared length has to tell.
template <class V>
constexpr auto lengthOf(Rank<2>) -> decltype(sizeof(std::tuple_size<V>)) {
    return std::tuple_size_v<V>;
}
template <class V>
constexpr auto lengthOf(Rank<1>) -> decltype(static_cast<std::size_t>(V::SizeAtCompileTime)) {
    return static_cast<std::size_t>(V::SizeAtCompileTime);
}
template <class V>
constexpr std::size_t lengthOf(Rank<0>) {
    return std::extent_v<V>;
}

template <class V>
constexpr bool isFlat = (NamesX<V>::value && !NamesZ<V>::value) || lengthOf<V>(Rank<2>()) == 2;

template <int Axis, class V>
auto coordinate(const V& v) {
    if constexpr (Axis == 2 && isFlat<V>) {
        return 0;
    } else if constexpr (!NamesX<V>::value) {
        return v[Axis];
    } else if constexpr (Axis == 0) {
        return xOf(v, Rank<2>());
    } else if constexpr (Axis == 1) {
        return yOf(v, Rank<2>());
    } else {
        return zOf(v, Rank<2>());
    }
}

template <class V>
std::array<double, 3> coordinates(const V& v) {
    return {static_cast<double>(coordinate<0>(v)), static_cast<double>(coordinate<1>(v)),
            static_cast<double>(coordinate<2>(v))};
}

template <class Points>
struct Each {
    const Points& points;
};

template <class Q>
struct Turn {
    const Q& quaternion;
};

/// False if it threw.
template <class Work>
bool attempt(Work work) noexcept {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
        work();
    } catch (...) {
        return false;
    }
#else
    work();
#endif
    return true;
}

inline void appendInteger(std::string& text, long long value, int base = 10) {
    std::array<char, 24> digits{};
    text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value, base).ptr);
}

/// Any double, exactly, as a JSON string. It goes by the bits, which -ffast-math cannot assume away.
inline void appendBits(std::string& text, std::uint64_t bits) {
    const auto exponent = static_cast<int>(bits >> 52 & 0x7FF);
    const auto fraction = static_cast<long long>(bits & ((1ULL << 52) - 1));
    text += bits >> 63 != 0 ? "\"-" : "\"";
    if (exponent == 0x7FF) {
        text += fraction != 0 ? "nan" : "inf";
    } else {
        text += "0x";
        appendInteger(text, exponent == 0 ? fraction : fraction + (1LL << 52), 16);
        text += 'p';
        appendInteger(text, (exponent == 0 ? 1 : exponent) - 1075);
    }
    text += '"';
}

inline void appendNumber(std::string& text, double value, [[maybe_unused]] bool asFloat = false) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
#ifdef __cpp_lib_to_chars // Shortest decimals, in no locale.
    if (bits == 1ULL << 63) {
        text += "-0.0"; // Many readers take -0 for the integer 0.
        return;
    }
    if ((bits >> 52 & 0x7FF) != 0x7FF) {
        std::array<char, 32> digits{};
        char* const end = digits.data() + digits.size();
        text.append(digits.data(), asFloat ? std::to_chars(digits.data(), end, static_cast<float>(value)).ptr
                                           : std::to_chars(digits.data(), end, value).ptr);
        return;
    }
#endif
    appendBits(text, bits);
}

inline void appendVector(std::string& text, const std::array<double, 3>& vector) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
        appendNumber(text += axis == 0 ? '[' : ',', vector[axis]);
    }
    text += ']';
}

inline void appendString(std::string& text, std::string_view content) {
    text += '"';
    for (const char c : content) {
        if (static_cast<unsigned char>(c) < 0x20) {
            text += c < 0x10 ? "\\u000" : "\\u00";
            appendInteger(text, c, 16);
        } else if (c == '"' || c == '\\') {
            text += {'\\', c};
        } else {
            text += c;
        }
    }
    text += '"';
}

/// A binary PLY file, in the machine's own order of bytes.
template <class Number, class Points, class Triangles>
std::string plyOf(const Points& points, const Triangles& triangles) {
    std::string body;
    const auto put = [&](auto value) { body.append(reinterpret_cast<const char*>(&value), sizeof value); };
    for (const auto& point : points) {
        for (const double value : coordinates(point)) {
            put(static_cast<Number>(value));
        }
    }
    const std::size_t pointBytes = body.size();
    for (const auto& triangle : triangles) {
        body += '\3';
        for (int corner = 0; corner < 3; ++corner) {
            put(static_cast<std::uint32_t>(triangle[corner]));
        }
    }
    const std::uint16_t one = 1;
    const std::string type = sizeof(Number) == sizeof(float) ? "\nproperty float " : "\nproperty double ";
    return std::string("ply\nformat binary_") +
           (*reinterpret_cast<const char*>(&one) == 1 ? "little" : "big") + "_endian 1.0\nelement vertex " +
           std::to_string(pointBytes / (3 * sizeof(Number))) + type + 'x' + type + 'y' + type +
           "z\nelement face " + std::to_string((body.size() - pointBytes) / 13) +
           "\nproperty list uchar uint vertex_indices\nend_header\n" + body;
}

} // namespace detail

/// A name or a label. A null pointer is empty.
struct Text : std::string_view {
    Text(const char* text = "") noexcept : std::string_view(text != nullptr ? text : "") {}
    Text(const std::string& text) noexcept : std::string_view(text) {}
    Text(std::string_view text) noexcept : std::string_view(text) {}
};

/// A shape in the frame that gave it out.
struct ShapeRef {
    std::size_t index = static_cast<std::size_t>(-1);
};

/// What the program's own code answered for a pair. Give the parts that it has.
class Answer {
public:
    Answer& intersects(bool verdict) noexcept { return put(0, {verdict ? 1.0 : 0.0}); }
    /// A negative distance is a depth.
    Answer& distance(double length) noexcept { return put(1, {length}); }
    Answer& depth(double length) noexcept { return put(2, {length}); }
    /// Of the first hit: origin + t·direction, or the fraction of a segment.
    Answer& t(double parameter) noexcept { return put(3, {parameter}); }
    template <class V>
    Answer& pointA(const V& closest) noexcept {
        return putVector(4, closest);
    }
    template <class V>
    Answer& pointB(const V& closest) noexcept {
        return putVector(5, closest);
    }
    /// The way in which b must move to get free.
    template <class V>
    Answer& normal(const V& direction) noexcept {
        return putVector(6, direction);
    }

    /// Of a swept test: the time of impact, from 0 to 1.
    Answer& impact(double time) noexcept { return put(firstOfImpact, {time}); }
    Answer& noImpact() noexcept {
        misses_ = true;
        return *this;
    }
    template <class V>
    Answer& impactPoint(const V& shared) noexcept {
        return putVector(firstOfImpact + 1, shared);
    }
    template <class V>
    Answer& impactNormal(const V& direction) noexcept {
        return putVector(firstOfImpact + 2, direction);
    }

private:
    friend class Frame;
    static constexpr std::size_t firstVector = 4;
    static constexpr std::size_t firstOfImpact = 7;
    static constexpr std::array<const char*, 10> keys{"intersects", "distance", "depth", "t",     "point_a",
                                                      "point_b",    "normal",   "t",     "point", "normal"};

    Answer& put(std::size_t key, const std::array<double, 3>& value) noexcept {
        given_[key] = true;
        values_[key] = value;
        return *this;
    }

    template <class V>
    Answer& putVector(std::size_t key, const V& vector) noexcept {
        detail::attempt([&] { put(key, detail::coordinates(vector)); });
        return *this;
    }

    bool hasImpact() const {
        return misses_ || given_[firstOfImpact] || given_[firstOfImpact + 1] || given_[firstOfImpact + 2];
    }

    void appendTo(std::string& text) const {
        appendTo(text, 0, firstOfImpact);
        if (hasImpact()) {
            text += text.back() == '{' ? R"("impact":)" : R"(,"impact":)";
            appendTo(text += misses_ ? "false" : "{", firstOfImpact, misses_ ? 0 : keys.size());
            text += misses_ ? "" : "}";
        }
    }

    void appendTo(std::string& text, std::size_t first, std::size_t end) const {
        const char* separator = "\"";
        for (std::size_t key = first; key < end; ++key) {
            if (!given_[key]) {
                continue;
            }
            text.append(separator).append(keys[key]).append("\":");
            separator = ",\"";
            if (key == 0) {
                text += values_[0][0] > 0 ? "true" : "false";
            } else if (key < firstVector || key == firstOfImpact) {
                detail::appendNumber(text, values_[key][0]);
            } else {
                detail::appendVector(text, values_[key]);
            }
        }
    }

    std::array<bool, keys.size()> given_{};
    std::array<std::array<double, 3>, keys.size()> values_{};
    bool misses_ = false;
};

/// How the program's answers are to be judged, and what it does on purpose.
class Conventions {
public:
    /// The length that an answer may be off by.
    Conventions& accuracy(double length) noexcept { return set(accuracy_, length); }
    /// An answer that is wrong by no more than this is no fault.
    Conventions& margin(double length) noexcept { return set(margin_, length); }
    Conventions& normalFromBToA() noexcept { return set(words_[0], R"("normal":"b-to-a")"); }
    /// For a ray that starts in a solid.
    Conventions& insideGivesExit() noexcept { return set(words_[1], R"("inside":"exit")"); }
    Conventions& insideMisses() noexcept { return set(words_[1], R"("inside":"miss")"); }
    Conventions& backfacesMiss() noexcept { return set(words_[2], R"("backfaces":"miss")"); }

private:
    friend class Frame;

    template <class Value>
    Conventions& set(Value& member, std::common_type_t<Value> value) noexcept {
        member = value;
        return *this;
    }

    /// Returns whether it declared a convention.
    bool appendTo(std::string& text) const {
        if (accuracy_ >= 0) {
            detail::appendNumber(text += R"(,"accuracy":)", accuracy_);
        }
        std::string members;
        if (margin_ >= 0) {
            detail::appendNumber(members = R"("margin":)", margin_);
        }
        for (const char* word : words_) {
            members.append(word == nullptr || members.empty() ? "" : ",").append(word == nullptr ? "" : word);
        }
        text += members.empty() ? "" : R"(,"conventions":{)" + members + '}';
        return !members.empty();
    }

    double accuracy_ = -1;
    double margin_ = -1;
    std::array<const char*, 3> words_{};
};

/// The file. It must outlive its frames.
class Recorder {
public:
    /// Starts the file afresh. The conventions hold for all its frames.
    explicit Recorder(Text path, const Conventions& conventions = {}) noexcept : conventions_(conventions) {
        detail::attempt([&] { file_ = std::fopen((path_ = path).c_str(), "wb"); });
        ok_ = file_ != nullptr;
    }
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    ~Recorder() {
        if (file_ != nullptr) {
            std::fclose(file_);
        }
    }

    /// False once a frame has been lost: the file did not open, or the disk or the memory was full.
    bool ok() const noexcept {
        const std::scoped_lock lock(mutex_);
        return ok_;
    }

private:
    friend class Frame;

    /// Once flushed, the line is the system's, and a crash of the program cannot lose it.
    void write(const std::string& line) noexcept {
        const std::scoped_lock lock(mutex_);
        // After a failed write nothing more is added, so that only the last line can be cut short.
        const bool written = file_ != nullptr && std::ferror(file_) == 0 && !line.empty() &&
                             std::fwrite(line.data(), 1, line.size(), file_) == line.size() &&
                             std::fflush(file_) == 0;
        ok_ = ok_ && written;
    }

    /// Puts a mesh in a file beside the recording, unless it is there already. Returns that file's name.
    std::string store(const std::string& ply) {
        const std::scoped_lock lock(mutex_);
        std::string ending = ".";
        detail::appendInteger(ending, static_cast<long long>(std::hash<std::string>()(ply) >> 1U), 16);
        ending += ".ply";
        if (stored_.insert(ending).second) {
            std::FILE* file = std::fopen((path_ + ending).c_str(), "wb");
            const bool written =
                file != nullptr && std::fwrite(ply.data(), 1, ply.size(), file) == ply.size();
            ok_ = file != nullptr && std::fclose(file) == 0 && written && ok_;
        }
        return path_.substr(path_.find_last_of("/\\") + 1) + ending;
    }

    const Conventions conventions_;
    mutable std::mutex mutex_;
    std::string path_;
    std::unordered_set<std::string> stored_;
    std::FILE* file_ = nullptr;
    bool ok_ = false;
};

/// One scene of the recording. It is float32 if all its vectors are floats, and 2D if none has a z.
/// A name that comes again gets a number: wall, wall#2.
class Frame {
public:
    explicit Frame(Recorder& recorder, Text label = {}) noexcept : recorder_(&recorder) {
        change([&] {
            label_ = label;
            shapes_.reserve(8);
            numbers_.reserve(64);
        });
    }
    /// Labelled "step 12", say.
    Frame(Recorder& recorder, Text label, long long number) noexcept : Frame(recorder, label) {
        change([&] { detail::appendInteger(label_ += ' ', number); });
    }
    Frame(const Frame&) = delete;
    Frame& operator=(const Frame&) = delete;
    ~Frame() { finish(); }

    template <class V>
    ShapeRef point(Text name, const V& position) noexcept {
        return add(name, "point", R"("position":@)", position);
    }
    template <class V, class D>
    ShapeRef line(Text name, const V& origin, const D& direction) noexcept {
        return add(name, "line", R"("origin":@,"direction":@)", origin, direction);
    }
    template <class V, class D>
    ShapeRef ray(Text name, const V& origin, const D& direction) noexcept {
        return add(name, "ray", R"("origin":@,"direction":@)", origin, direction);
    }
    template <class A, class B>
    ShapeRef segment(Text name, const A& a, const B& b) noexcept {
        return add(name, "segment", R"("a":@,"b":@)", a, b);
    }
    /// normal·p + w = 0. For normal·p = d, pass -d.
    template <class V>
    ShapeRef plane(Text name, const V& normal, double w) noexcept {
        return add(name, "plane", R"("normal":@,"w":#)", normal, w);
    }
    template <class A, class B, class C>
    ShapeRef triangle(Text name, const A& a, const B& b, const C& c) noexcept {
        return add(name, "triangle", R"("a":@,"b":@,"c":@)", a, b, c);
    }
    template <class V>
    ShapeRef sphere(Text name, const V& center, double radius) noexcept {
        return add(name, "sphere", R"("center":@,"radius":#)", center, radius);
    }
    template <class A, class B>
    ShapeRef aabb(Text name, const A& least, const B& greatest) noexcept {
        return add(name, "aabb", R"("min":@,"max":@)", least, greatest);
    }
    template <class V, class H>
    ShapeRef obb(Text name, const V& center, const H& halfExtents, double w, double x, double y,
                 double z) noexcept {
        return add(name, "obb", R"("center":@,"half_extents":@,"rotation":{"w":#,"x":#,"y":#,"z":#})", center,
                   halfExtents, w, x, y, z);
    }
    /// The quaternion needs parts called w, x, y and z.
    template <class V, class H, class Q>
    ShapeRef obb(Text name, const V& center, const H& halfExtents, const Q& rotation) noexcept {
        return add(name, "obb", R"("center":@,"half_extents":@,"rotation":{"w":#,"x":#,"y":#,"z":#})", center,
                   halfExtents, detail::Turn<Q>{rotation});
    }
    template <class A, class B>
    ShapeRef capsule(Text name, const A& a, const B& b, double radius) noexcept {
        return add(name, "capsule", R"("a":@,"b":@,"radius":#)", a, b, radius);
    }

    /// Of any range of vectors.
    template <class Points>
    ShapeRef hull(Text name, const Points& points, double radius = 0) noexcept {
        return add(name, "hull", R"("radius":#,"points":*)", radius, detail::Each<Points>{points});
    }
    /// The solid normal·p + w ≤ 0.
    template <class V>
    ShapeRef halfspace(Text name, const V& normal, double w) noexcept {
        return add(name, "halfspace", R"("normal":@,"w":#)", normal, w);
    }
    template <class A, class B>
    ShapeRef cylinder(Text name, const A& a, const B& b, double radius) noexcept {
        return add(name, "cylinder", R"("a":@,"b":@,"radius":#)", a, b, radius);
    }
    template <class A, class B>
    ShapeRef cone(Text name, const A& apex, const B& base, double radius) noexcept {
        return add(name, "cone", R"("apex":@,"base":@,"radius":#)", apex, base, radius);
    }

    template <class V, class R, class Q>
    ShapeRef ellipsoid(Text name, const V& center, const R& radii, const Q& rotation) noexcept {
        return add(name, "ellipsoid", R"("center":@,"radii":@,"rotation":{"w":#,"x":#,"y":#,"z":#})", center,
                   radii, detail::Turn<Q>{rotation});
    }

    /// `triangles` is a range of three indices each. The mesh goes to a file beside the recording, which is
    /// written once however many frames have the same numbers.
    template <class Points, class Triangles>
    ShapeRef mesh(Text name, const Points& points, const Triangles& triangles, bool solid = false) noexcept {
        ShapeRef shape;
        change([&] {
            using Number = decltype(detail::coordinate<0>(*std::begin(points)));
            constexpr bool isFloat = std::is_same_v<Number, float>;
            std::string fields = R"("file":)";
            detail::appendString(
                fields, recorder_->store(
                            detail::plyOf<std::conditional_t<isFloat, float, double>>(points, triangles)));
            shapes_.push_back({uniqueName(name, "mesh"), "mesh", kept(solid ? R"(,"solid":true)" : ""),
                               kept(""), kept(""), false, false, std::move(fields)});
            wide_ = wide_ || !isFloat;
            flat_ = false;
            shape.index = shapes_.size() - 1;
        });
        return shape;
    }

    /// Places a shape that was given in its own coordinates. The scale is a number or a vector.
    template <class V, class Q, class Scale = double>
    ShapeRef pose(ShapeRef shape, const V& position, const Q& rotation, const Scale& scale = 1) noexcept {
        change([&] {
            place(shape, &Entry::pose,
                  std::is_arithmetic_v<Scale>
                      ? R"(,"pose":{"position":@,"rotation":{"w":#,"x":#,"y":#,"z":#},"scale":#})"
                      : R"(,"pose":{"position":@,"rotation":{"w":#,"x":#,"y":#,"z":#},"scale":@})",
                  position, detail::Turn<Q>{rotation},
                  static_cast<std::conditional_t<std::is_arithmetic_v<Scale>, double, const Scale&>>(scale));
        });
        return shape;
    }
    /// The same by a matrix, whose columns are where the shape's own x, y and z axes go.
    template <class V, class Axis>
    ShapeRef poseByAxes(ShapeRef shape, const V& position, const Axis& x, const Axis& y,
                        const Axis& z) noexcept {
        change([&] {
            const std::array<std::array<double, 3>, 4> m{detail::coordinates(x), detail::coordinates(y),
                                                         detail::coordinates(z),
                                                         detail::coordinates(position)};
            flat_ = flat_ && detail::isFlat<V>;
            place(shape, &Entry::pose, R"(,"pose":{"matrix":[[#,#,#,#],[#,#,#,#],[#,#,#,#]]})", m[0][0],
                  m[1][0], m[2][0], m[3][0], m[0][1], m[1][1], m[2][1], m[3][1], m[0][2], m[1][2], m[2][2],
                  m[3][2]);
        });
        return shape;
    }

    /// How a shape moves in a swept test, as t goes from 0 to 1.
    template <class V>
    ShapeRef motion(ShapeRef shape, const V& translation) noexcept {
        change([&] { place(shape, &Entry::motion, R"(,"motion":{"translation":@})", translation); });
        return shape;
    }

    /// With a turn about the pivot, by its length in radians.
    template <class V, class W, class P>
    ShapeRef motion(ShapeRef shape, const V& translation, const W& turn, const P& pivot) noexcept {
        change([&] {
            place(shape, &Entry::motion, R"(,"motion":{"translation":@,"turn":@,"pivot":@})", translation,
                  turn, pivot);
        });
        return shape;
    }

    /// Where each corner of a point, segment or triangle ends.
    template <class... Corners>
    ShapeRef cornersTo(ShapeRef shape, const Corners&... ends) noexcept {
        constexpr std::array patterns{R"(,"motion":{"to":{"a":@}})", R"(,"motion":{"to":{"a":@,"b":@}})",
                                      R"(,"motion":{"to":{"a":@,"b":@,"c":@}})"};
        change([&] { place(shape, &Entry::motion, std::get<sizeof...(Corners) - 1>(patterns), ends...); });
        return shape;
    }

    /// Marks a shape as scenery: it is drawn grey, and not paired with other scenery.
    ShapeRef backdrop(ShapeRef shape) noexcept { return flag(shape, &Entry::backdrop); }

    /// Says that it was put here on purpose, so that it passed through nothing since the frame before.
    ShapeRef teleported(ShapeRef shape) noexcept { return flag(shape, &Entry::teleported); }

    void report(ShapeRef a, ShapeRef b, const Answer& answer) noexcept {
        change([&] {
            if (a.index < shapes_.size() && b.index < shapes_.size()) {
                openQuery(a, b);
                answer.appendTo(queries_);
                needsFormat2_ = needsFormat2_ || answer.hasImpact();
            }
        });
    }

    /// One point of a manifold. Give all of a pair's points in a row, after any report on it.
    /// The normal is the way in which b must move, and the depth is negative for a gap.
    template <class A, class B, class N>
    void contact(ShapeRef a, ShapeRef b, const A& pointA, const B& pointB, const N& normal,
                 double depth) noexcept {
        change([&] {
            if (openContact(a, b, detail::coordinates(normal), depth)) {
                detail::appendVector(queries_ += R"(,"point_a":)", detail::coordinates(pointA));
                detail::appendVector(queries_ += R"(,"point_b":)", detail::coordinates(pointB));
            }
        });
    }

    /// The same with one point, which may be on either shape or halfway.
    template <class P, class N>
    void contact(ShapeRef a, ShapeRef b, const P& point, const N& normal, double depth) noexcept {
        change([&] {
            if (openContact(a, b, detail::coordinates(normal), depth)) {
                detail::appendVector(queries_ += R"(,"point":)", detail::coordinates(point));
            }
        });
    }

    /// A number of your own, which the timeline can plot. If a name comes again, its first number stands.
    void value(Text name, double number) noexcept {
        change([&] {
            std::string key;
            detail::appendString(key += ',', name);
            key += ':';
            if (values_.find(key) == std::string::npos) {
                detail::appendNumber(values_ += key, number);
            }
        });
    }

    /// A vector of your own, such as a velocity, which is drawn from that point.
    template <class P, class V>
    void arrow(Text name, const P& from, const V& vector) noexcept {
        change([&] {
            detail::appendString(arrows_ += R"(,{"name":)", name);
            detail::appendVector(arrows_ += R"(,"from":)", detail::coordinates(from));
            detail::appendVector(arrows_ += R"(,"vector":)", detail::coordinates(vector));
            arrows_ += '}';
        });
    }

    /// Writes the frame now: before a call that may crash, say. Later calls do nothing.
    void finish() noexcept { close(true); }
    /// Leaves the frame out of the recording.
    void discard() noexcept { close(false); }

private:
    struct Pattern {
        const char*
            json; ///< With # for each number, @ for each vector, and * for a list of all that are left.
        std::size_t first;
        std::size_t end; ///< Of its numbers.
    };

    struct Entry {
        const std::string* name;
        const char* type;
        Pattern fields;
        Pattern pose;
        Pattern motion;
        bool backdrop;
        bool teleported;
        std::string text; ///< Comes before the fields, as it is.
    };

    template <class Change>
    void change(Change apply) noexcept {
        const std::scoped_lock lock(mutex_);
        broken_ = broken_ || (recorder_ != nullptr && !detail::attempt(apply));
    }

    ShapeRef flag(ShapeRef shape, bool Entry::* member) noexcept {
        change([&] {
            if (shape.index < shapes_.size()) {
                shapes_[shape.index].*member = true;
            }
        });
        return shape;
    }

    /// The last query is left open, so that contacts can join it.
    const char* endOfQuery() const { return queries_.empty() ? "" : (inContact_ ? "}]}}" : "}}"); }

    void openQuery(ShapeRef a, ShapeRef b) {
        queries_.reserve(std::max<std::size_t>(queries_.capacity(), 256));
        queries_ += queries_.empty() ? R"({"a":)" : endOfQuery() + std::string(R"(,{"a":)");
        detail::appendString(queries_, *shapes_[a.index].name);
        detail::appendString(queries_ += R"(,"b":)", *shapes_[b.index].name);
        queries_ += R"(,"reported":{)";
        lastPair_ = {a.index, b.index};
        inContact_ = false;
    }

    bool openContact(ShapeRef a, ShapeRef b, const std::array<double, 3>& normal, double depth) {
        if (a.index >= shapes_.size() || b.index >= shapes_.size()) {
            return false;
        }
        if (queries_.empty() || lastPair_ != std::array{a.index, b.index}) {
            openQuery(a, b);
        }
        queries_ += inContact_ ? "}," : (queries_.back() == '{' ? R"("contacts":[)" : R"(,"contacts":[)");
        detail::appendVector(queries_ += R"({"normal":)", normal);
        detail::appendNumber(queries_ += R"(,"depth":)", depth);
        return inContact_ = needsFormat2_ = true;
    }

    void keep(double number) {
        // A literal such as 0.5 does not make a frame of floats a frame of doubles.
        const double narrowed = static_cast<float>(number);
        wide_ = wide_ || narrowed < number || narrowed > number;
        numbers_.push_back(number);
    }

    template <class V>
    void keep(const V& vector) {
        wide_ = wide_ || std::is_same_v<decltype(detail::coordinate<0>(vector)), double>;
        flat_ = flat_ && detail::isFlat<V>;
        for (const double coordinate : detail::coordinates(vector)) {
            keep(coordinate);
        }
    }

    template <class Q>
    void keep(const detail::Turn<Q>& turn) {
        keep(static_cast<double>(detail::wOf(turn.quaternion, detail::Rank<2>())));
        for (const double part : detail::coordinates(turn.quaternion)) {
            keep(part);
        }
    }

    template <class Points>
    void keep(const detail::Each<Points>& each) {
        for (const auto& point : each.points) {
            keep(point);
        }
    }

    template <class... Values>
    Pattern kept(const char* json, const Values&... values) {
        const std::size_t first = numbers_.size();
        (keep(values), ...);
        return {json, first, numbers_.size()};
    }

    template <class... Values>
    void place(ShapeRef shape, Pattern Entry::* part, const char* json, const Values&... values) {
        if (shape.index < shapes_.size()) {
            shapes_[shape.index].*part = kept(json, values...);
        }
    }

    const std::string* uniqueName(std::string_view wanted, const char* type) {
        constexpr std::string_view blanks = " \t\r\n"; // Graze ignores them around a name.
        const std::size_t first = wanted.find_first_not_of(blanks);
        wanted = first == std::string_view::npos
                     ? type
                     : wanted.substr(first, wanted.find_last_not_of(blanks) + 1 - first);
        auto found = uses_.emplace(wanted, 1);
        for (long long& uses = found.first->second; !found.second;) {
            std::string numbered(wanted);
            detail::appendInteger(numbered += '#', ++uses);
            found = uses_.emplace(std::move(numbered), 1);
        }
        return &found.first->first;
    }

    template <class... Values>
    ShapeRef add(Text name, const char* type, const char* fields, const Values&... values) noexcept {
        ShapeRef shape;
        change([&] {
            shapes_.push_back({uniqueName(name, type),
                               type,
                               kept(fields, values...),
                               kept(""),
                               kept(""),
                               false,
                               false,
                               {}});
            shape.index = shapes_.size() - 1;
        });
        return shape;
    }

    void append(std::string& json, const Pattern& pattern) const {
        std::size_t next = pattern.first;
        const auto appendVector = [&] {
            for (const char before : {'[', ',', ','}) {
                detail::appendNumber(json += before, numbers_[next++], !wide_);
            }
            json += ']';
        };
        for (const char c : std::string_view(pattern.json)) {
            if (c == '@') {
                appendVector();
            } else if (c == '#') {
                detail::appendNumber(json, numbers_[next++], !wide_);
            } else if (c == '*') {
                for (json += '['; next < pattern.end; json += next < pattern.end ? "," : "") {
                    appendVector();
                }
                json += ']';
            } else {
                json += c;
            }
        }
    }

    static bool isOfFormat1(const Entry& shape) {
        constexpr std::array<std::string_view, 10> types{"point",    "line",   "ray",  "segment", "plane",
                                                         "triangle", "sphere", "aabb", "obb",     "capsule"};
        // NOLINTNEXTLINE(modernize-use-ranges): C++17
        const bool isSimple = std::find(types.begin(), types.end(), shape.type) != types.end();
        return isSimple && shape.pose.first == shape.pose.end && shape.motion.first == shape.motion.end;
    }

    /// Numbers become text only now, when the frame's precision is known.
    std::string text() const {
        std::string json;
        json.reserve(96 + 64 * shapes_.size() + 12 * numbers_.size() + queries_.size());
        std::string rules;
        const bool isNewer = recorder_->conventions_.appendTo(rules) || needsFormat2_;
        // NOLINTNEXTLINE(modernize-use-ranges): C++17
        json += !isNewer && std::all_of(shapes_.begin(), shapes_.end(), isOfFormat1) ? R"({"graze":1)"
                                                                                     : R"({"graze":2)";
        json += rules;
        detail::appendString(json += R"(,"label":)", label_);
        json += wide_ ? R"(,"precision":"float64")" : R"(,"precision":"float32")";
        json += flat_ && !shapes_.empty() ? R"(,"dimension":2,"shapes":[)" : R"(,"shapes":[)";
        for (const Entry& shape : shapes_) {
            detail::appendString(json += &shape == shapes_.data() ? R"({"name":)" : R"(,{"name":)",
                                 *shape.name);
            json.append(R"(,"type":")").append(shape.type).append("\",").append(shape.text);
            append(json, shape.fields);
            append(json, shape.pose);
            append(json, shape.motion);
            json += shape.teleported ? R"(,"teleported":true)" : "";
            json += shape.backdrop ? R"(,"backdrop":true})" : "}";
        }
        json.append(queries_.empty() ? "" : R"(],"all_pairs":true,"queries":[)")
            .append(queries_)
            .append(endOfQuery());
        json += arrows_.empty() ? "]" : R"(],"arrows":[)" + arrows_.substr(1) + ']';
        json += values_.empty() ? "}\n" : R"(,"values":{)" + values_.substr(1) + "}}\n";
        return json;
    }

    void close(bool wanted) noexcept {
        const std::scoped_lock lock(mutex_);
        if (recorder_ != nullptr && wanted) {
            std::string json;
            detail::attempt([&] { json = broken_ ? std::string() : text(); });
            recorder_->write(json);
        }
        recorder_ = nullptr;
    }

    std::mutex mutex_;
    Recorder* recorder_;
    std::string label_;
    std::vector<Entry> shapes_;
    std::vector<double> numbers_;
    std::unordered_map<std::string, long long> uses_;
    std::string queries_;
    std::string values_;
    std::string arrows_;
    std::array<std::size_t, 2> lastPair_{};
    bool inContact_ = false;
    bool needsFormat2_ = false;
    bool wide_ = false;
    bool flat_ = true;
    bool broken_ = false;
};

} // namespace enabled
} // namespace graze::record

#else

#define GRAZE_RECORD(...)

namespace graze::record {
inline namespace disabled {

struct ShapeRef {};

#define GRAZE_DETAIL_NOTHING(Result, name)                                                                   \
    template <class... Arguments>                                                                            \
    Result name(const Arguments&...) const noexcept {                                                        \
        return Result();                                                                                     \
    }

struct Answer {
    GRAZE_DETAIL_NOTHING(Answer, intersects)
    GRAZE_DETAIL_NOTHING(Answer, distance)
    GRAZE_DETAIL_NOTHING(Answer, depth)
    GRAZE_DETAIL_NOTHING(Answer, t)
    GRAZE_DETAIL_NOTHING(Answer, pointA)
    GRAZE_DETAIL_NOTHING(Answer, pointB)
    GRAZE_DETAIL_NOTHING(Answer, normal)
    GRAZE_DETAIL_NOTHING(Answer, impact)
    GRAZE_DETAIL_NOTHING(Answer, noImpact)
    GRAZE_DETAIL_NOTHING(Answer, impactPoint)
    GRAZE_DETAIL_NOTHING(Answer, impactNormal)
};

struct Conventions {
    GRAZE_DETAIL_NOTHING(Conventions, accuracy)
    GRAZE_DETAIL_NOTHING(Conventions, margin)
    GRAZE_DETAIL_NOTHING(Conventions, normalFromBToA)
    GRAZE_DETAIL_NOTHING(Conventions, insideGivesExit)
    GRAZE_DETAIL_NOTHING(Conventions, insideMisses)
    GRAZE_DETAIL_NOTHING(Conventions, backfacesMiss)
};

struct Recorder {
    template <class Path>
    explicit constexpr Recorder(const Path&, const Conventions& = {}) noexcept {}
    bool ok() const noexcept { return true; }
};

struct Frame {
    template <class... Label>
    explicit Frame(Recorder&, const Label&...) noexcept {}
    GRAZE_DETAIL_NOTHING(ShapeRef, point)
    GRAZE_DETAIL_NOTHING(ShapeRef, line)
    GRAZE_DETAIL_NOTHING(ShapeRef, ray)
    GRAZE_DETAIL_NOTHING(ShapeRef, segment)
    GRAZE_DETAIL_NOTHING(ShapeRef, plane)
    GRAZE_DETAIL_NOTHING(ShapeRef, triangle)
    GRAZE_DETAIL_NOTHING(ShapeRef, sphere)
    GRAZE_DETAIL_NOTHING(ShapeRef, aabb)
    GRAZE_DETAIL_NOTHING(ShapeRef, obb)
    GRAZE_DETAIL_NOTHING(ShapeRef, capsule)
    GRAZE_DETAIL_NOTHING(ShapeRef, hull)
    GRAZE_DETAIL_NOTHING(ShapeRef, halfspace)
    GRAZE_DETAIL_NOTHING(ShapeRef, cylinder)
    GRAZE_DETAIL_NOTHING(ShapeRef, cone)
    GRAZE_DETAIL_NOTHING(ShapeRef, ellipsoid)
    GRAZE_DETAIL_NOTHING(ShapeRef, mesh)
    GRAZE_DETAIL_NOTHING(ShapeRef, pose)
    GRAZE_DETAIL_NOTHING(ShapeRef, poseByAxes)
    GRAZE_DETAIL_NOTHING(ShapeRef, motion)
    GRAZE_DETAIL_NOTHING(ShapeRef, cornersTo)
    GRAZE_DETAIL_NOTHING(ShapeRef, backdrop)
    GRAZE_DETAIL_NOTHING(ShapeRef, teleported)
    GRAZE_DETAIL_NOTHING(void, contact)
    GRAZE_DETAIL_NOTHING(void, value)
    GRAZE_DETAIL_NOTHING(void, arrow)
    GRAZE_DETAIL_NOTHING(void, report)
    GRAZE_DETAIL_NOTHING(void, finish)
    GRAZE_DETAIL_NOTHING(void, discard)
};

#undef GRAZE_DETAIL_NOTHING

} // namespace disabled
} // namespace graze::record

#endif
