// Turk, The PLY Polygon File Format (1994).
#include "formats/mesh/cursors.hpp"
#include "formats/mesh/readers.hpp"
#include "text/encoding.hpp"

#include <charconv>
#include <cmath>

namespace graze::viewer {
namespace {

struct PlyType {
    std::array<std::string_view, 2> names;
    std::size_t size;
    double (*read)(const char*, std::endian);
};

template <class Value>
constexpr PlyType plyType(std::string_view name, std::string_view sizedName) {
    return {{name, sizedName}, sizeof(Value), [](const char* place, std::endian order) {
                return static_cast<double>(storedAt<Value>(place, order));
            }};
}

constexpr std::array plyTypes{
    plyType<std::int8_t>("char", "int8"),    plyType<std::uint8_t>("uchar", "uint8"),
    plyType<std::int16_t>("short", "int16"), plyType<std::uint16_t>("ushort", "uint16"),
    plyType<std::int32_t>("int", "int32"),   plyType<std::uint32_t>("uint", "uint32"),
    plyType<float>("float", "float32"),      plyType<double>("double", "float64")};

struct PlyProperty {
    const PlyType* countType; ///< Of a list, and otherwise null.
    const PlyType* type;
    int axis = -1; ///< If it is a vertex's coordinate.
    bool isFace = false;
};

struct PlyElement {
    std::string_view name;
    std::uint64_t count = 0;
    std::vector<PlyProperty> properties;
};

class PlyReader {
public:
    PlyReader(const Source& source, Precision precision)
        : source_(source), text_{source}, precision_(precision) {}

    Model read() {
        readHeader();
        for (const PlyElement& element : elements_) {
            if (element.name == "vertex" &&
                std::ranges::count_if(element.properties, [](const PlyProperty& p) { return p.axis >= 0; }) !=
                    3) {
                source_.fail(element.name, "a vertex needs the properties x, y and z, once each");
            }
            if (element.name == "face" && element.count > 0 &&
                std::ranges::count(element.properties, true, &PlyProperty::isFace) != 1) {
                source_.fail(element.name, "a face needs one list called vertex_indices");
            }
            for (std::uint64_t i = 0; i < element.count && !element.properties.empty(); ++i) {
                readItem(element);
            }
        }
        if (!order_ && !text_.word().empty()) {
            fail("there are more numbers than the header counts");
        }
        Model model{.isFloat32 = isFloat32_};
        model.parts.push_back({.soup = std::move(soup_)});
        return model;
    }

private:
    [[noreturn]] void fail(std::string_view message) const {
        if (!order_) {
            source_.fail(text_.rest, message);
        }
        throw Failure(fmt::format("{}: at byte {}: {}", source_.name, source_.text.size() - text_.rest.size(),
                                  message));
    }

    void readHeader() {
        if (!sameWord(text_.word(), "ply")) {
            source_.fail(source_.text, "this is not a PLY file, which starts with \"ply\"");
        }
        while (!text_.rest.empty()) {
            WordCursor line{source_, text_.line()};
            const std::string_view keyword = line.word();
            if (keyword == "end_header") {
                return;
            }
            if (keyword == "format") {
                readFormat(line.word());
            } else if (keyword == "element") {
                readElement(line);
            } else if (keyword == "property" && !elements_.empty()) {
                readProperty(line);
            }
        }
        source_.fail(text_.rest, "the file is cut short: its header has no end_header");
    }

    void readFormat(std::string_view format) {
        if (format == "binary_little_endian" || format == "binary_big_endian") {
            order_ = format == "binary_big_endian" ? std::endian::big : std::endian::little;
        } else if (format != "ascii") {
            source_.fail(format, fmt::format("the format {} is none of PLY's three", excerpt(format)));
        }
    }

    void readElement(WordCursor& line) {
        PlyElement element{line.word()};
        const std::string_view count = line.word();
        const char* end = count.data() + count.size();
        if (count.empty() ||
            std::from_chars(&count.front(), end, element.count) != std::from_chars_result{end, {}}) {
            source_.fail(count, fmt::format("expected a count, but found {}", excerpt(count)));
        }
        if (element.name == "tristrips" && element.count > 0) {
            source_.fail(element.name, "strips of triangles are not read; export the mesh with faces");
        }
        requireAtMost(source_.name, element.count, element.name == "face" ? maxMeshTriangles : maxMeshPoints,
                      fmt::format("of the element {}", excerpt(element.name)));
        elements_.push_back(element);
    }

    const PlyType* typeCalled(std::string_view name) const {
        const auto found = std::ranges::find_if(
            plyTypes, [&](const PlyType& type) { return std::ranges::count(type.names, name) > 0; });
        if (found == plyTypes.end()) {
            source_.fail(name, fmt::format("{} is no type of PLY", excerpt(name)));
        }
        return &*found;
    }

    void readProperty(WordCursor& line) {
        const std::string_view first = line.word();
        const bool isList = first == "list";
        PlyProperty property{isList ? typeCalled(line.word()) : nullptr,
                             typeCalled(isList ? line.word() : first)};
        const std::string_view name = line.word();
        PlyElement& element = elements_.back();
        if (element.name == "vertex" && !isList && (name == "x" || name == "y" || name == "z")) {
            property.axis = name[0] - 'x';
            isFloat32_ = isFloat32_ && property.type->names[0] == "float";
        }
        property.isFace =
            element.name == "face" && isList && (name == "vertex_indices" || name == "vertex_index");
        element.properties.push_back(property);
    }

    double number(const PlyType& type, Precision precision = Precision::Float64) {
        if (!order_) {
            return text_.number(type.names[0] == "float" ? Precision::Float32 : precision);
        }
        if (text_.rest.size() < type.size) {
            fail("the file is cut short: it holds less than its header counts");
        }
        return type.read(&text_.take(type.size).front(), *order_);
    }

    std::uint32_t wholeNumber(const PlyType& type) {
        const double value = number(type);
        if (!(value >= 0 && value <= maxMeshPoints) || value != std::floor(value)) {
            fail(fmt::format("{} is no count or index of a vertex", shortestText(value)));
        }
        return static_cast<std::uint32_t>(value);
    }

    void readItem(const PlyElement& element) {
        Vec point(0);
        for (const PlyProperty& property : element.properties) {
            corners_.clear();
            for (std::size_t left = property.countType != nullptr ? wholeNumber(*property.countType) : 1;
                 left > 0; --left) {
                if (property.isFace) {
                    corners_.push_back(wholeNumber(*property.type));
                } else if (const double value = number(*property.type, precision_); property.axis >= 0) {
                    point[property.axis] = value;
                }
            }
            if (const std::string refusal = property.isFace ? soup_.addFace(corners_) : "";
                !refusal.empty()) {
                fail(refusal);
            }
        }
        if (element.name == "vertex") {
            soup_.points.push_back(point);
        }
    }

    const Source& source_;
    WordCursor text_;
    Precision precision_;
    std::optional<std::endian> order_; ///< Empty for text.
    std::vector<PlyElement> elements_;
    bool isFloat32_ = true;
    Soup soup_;
    std::vector<std::uint32_t> corners_;
};

} // namespace

Model readPly(const std::string& name, std::string bytes, Precision precision) {
    const bool isBinary =
        std::string_view(bytes).substr(0, bytes.find("end_header")).find("binary_") != std::string::npos;
    const std::string content = isBinary ? std::move(bytes) : decodeText(std::move(bytes));
    const Source source{name, content};
    return PlyReader(source, precision).read();
}

} // namespace graze::viewer
