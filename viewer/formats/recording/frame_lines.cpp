#include "formats/recording/frame_lines.hpp"

#include "platform/files.hpp"
#include "text/text.hpp"

#include <fmt/format.h>

#include <cassert>

namespace graze::viewer {
namespace {

using namespace std::string_view_literals;

enum class LineHolds : std::uint8_t { Nothing, Frame, OpenComment };

/// Skipping zero bytes lets this read UTF-16 as it is, and the zeros that a power cut leaves in a file.
/// Brackets by themselves are those of a list of frames.
LineHolds contentOf(std::string_view bytes, bool inComment) {
    constexpr std::string_view blanksAndMarks = " \t\0\x1A\xEF\xBB\xBF\xFE\xFF\xC2\xA0[]"sv;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const char c = bytes[i];
        const std::size_t next = c == '/' || c == '*' ? bytes.find_first_not_of('\0', i + 1) : i;
        const char second = next == std::string_view::npos ? '\0' : bytes[next];
        if (inComment ? c == '*' && second == '/' : c == '/' && second == '*') {
            inComment = !inComment;
            i = next;
        } else if (!inComment && blanksAndMarks.find(c) == std::string_view::npos) {
            return c == '#' || c == '`' || (c == '/' && second == '/') ? LineHolds::Nothing
                                                                       : LineHolds::Frame;
        }
    }
    return inComment ? LineHolds::OpenComment : LineHolds::Nothing;
}

/// The start of a line as ASCII, up to and with its first mark.
std::string indentedMark(std::string_view bytes) {
    std::string start(bytes.substr(0, std::min(bytes.find_first_not_of(" \t\0"sv), bytes.size() - 1) + 1));
    std::erase(start, '\0');
    return start;
}

} // namespace

std::optional<FrameLine> FrameSplitter::wholeFrame(FrameLine line) {
    if (openFrame_) {
        std::string closer = indentedMark(openFrame_->bytes);
        closer.back() = '}';
        if (indentedMark(line.bytes) != closer) {
            return std::nullopt;
        }
        const std::uint64_t size = line.offset + line.bytes.size() - openFrame_->offset;
        line = *std::exchange(openFrame_, std::nullopt);
        line.bytes = buffer_.substr(line.offset - bufferOffset_, size);
    } else if (indented_ =
                   indented_ && indentedMark(line.bytes).size() > 1 && trimmed(decodeText(line.bytes)) == "{";
               indented_) {
        openFrame_ = std::move(line);
        return std::nullopt;
    }
    ++frame_;
    return line;
}

std::size_t FrameSplitter::firstNeeded() const {
    return openFrame_ ? openFrame_->offset - bufferOffset_ : lineStart_;
}

void FrameSplitter::feed(std::string_view bytes) {
    assert(lineStart_ <= scanned_ && scanned_ <= buffer_.size());
    const std::size_t done = firstNeeded();
    buffer_.erase(0, done);
    bufferOffset_ += done;
    scanned_ -= done;
    lineStart_ -= done;
    buffer_ += bytes;
    if (!utf16Form_ && buffer_.size() >= 2) {
        utf16Form_ = utf16FormOf(buffer_);
    }
}

std::optional<FrameLine> FrameSplitter::next() {
    const std::size_t width = utf16Form_ == "" ? 1 : 2;
    const std::size_t low = utf16Form_ == "UTF-16BE" ? 1 : 0; // Where in a unit an ASCII character is.
    while (scanned_ + width <= buffer_.size()) {
        const char unit = width == 1 || buffer_[scanned_ + 1 - low] == 0 ? buffer_[scanned_ + low] : '\0';
        scanned_ += width;
        if (unit != '\n' && unit != '\r') {
            continue;
        }
        const std::size_t start = std::exchange(lineStart_, scanned_);
        const std::string_view bytes = std::string_view(buffer_).substr(start, scanned_ - width - start);
        const bool endsCrLf = std::exchange(afterReturn_, unit == '\r') && unit == '\n' && bytes.empty();
        line_ += endsCrLf ? 0 : 1;
        const LineHolds content = contentOf(bytes, openComment_.has_value());
        if (content != LineHolds::OpenComment) {
            openComment_.reset();
        } else if (!openComment_) {
            openComment_ = {frame_, line_ - 1, bufferOffset_ + start, std::string(bytes)};
        }
        if (content == LineHolds::Frame) {
            if (auto frame = wholeFrame({frame_, line_ - 1, bufferOffset_ + start, std::string(bytes)})) {
                return frame;
            }
        }
    }
    if (buffer_.size() - firstNeeded() > maxFileBytes) {
        throw Failure(fmt::format("{}:{}:1: this line is larger than the limit of {} MiB", name_, line_,
                                  maxFileBytes >> 20));
    }
    return std::nullopt;
}

std::optional<FrameLine> FrameSplitter::tail() const {
    if (openFrame_) {
        return FrameLine{frame_, openFrame_->line, openFrame_->offset, buffer_.substr(firstNeeded())};
    }
    const std::string_view bytes = std::string_view(buffer_).substr(lineStart_);
    const LineHolds content = contentOf(bytes, openComment_.has_value());
    if (content == LineHolds::Nothing) {
        return std::nullopt;
    }
    if (content == LineHolds::OpenComment && openComment_) {
        return openComment_; // As a damaged frame, so that those it hides are not lost in silence.
    }
    return FrameLine{frame_, line_, bufferOffset_ + lineStart_, std::string(bytes)};
}

bool isCutShort(const FrameLine& line) {
    const std::string text = decodeText(line.bytes);
    std::size_t depth = 0;
    char quote = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (quote != 0) {
            i += c == '\\' ? 1 : 0;
            quote = c == quote ? '\0' : quote;
        } else if (c == '"' || c == '\'') {
            quote = c;
        } else if (c == '{') {
            ++depth;
        } else if (c == '}') {
            if (depth <= 1) {
                return false;
            }
            --depth;
        }
    }
    return depth > 0 && trimmed(text).starts_with('{');
}

std::string cutShortWarning(std::string_view name, const FrameLine& line) {
    return fmt::format("{}:{}:1: line {} is the last and is cut short, so frame {} is left out", name,
                       line.line, line.line, line.frame);
}

LoadedScene readFrame(const std::string& name, const FrameLine& line, Progress* progress) {
    const std::string text = decodeText(line.bytes);
    const std::string_view json = std::string_view(text).substr(0, text.find_last_not_of(" \t\0"sv) + 1);
    return readScene({name, json, line.line}, progress);
}

} // namespace graze::viewer
