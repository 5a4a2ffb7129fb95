#include "model/file_kind.h"

#include "base/diagnostic.h"
#include "base/files.h"
#include "base/spelling.h"
#include "model/executorch/raw.h"
#include "model/tosa/reader.h"

#include <algorithm>
#include <cctype>

namespace carina::model {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kIdentifierEnd = 8;
constexpr std::size_t kSniffedBytes = 4096;

std::string_view identifierOf(std::string_view content) {
    return content.size() >= kIdentifierEnd ? content.substr(4, 4) : std::string_view();
}

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

[[noreturn]] void refuse(Text what, Text remedy) {
    fail("foreign-file", std::move(what), std::move(remedy));
}

Text convertKeras() {
    return phrase("Convert it with tf.lite.TFLiteConverter.from_keras_model, and open the .tflite file.");
}

Text convertTorch() {
    return phrase("Export it to TOSA with ExecuTorch, or convert it with litert-torch, and open that file.");
}

Text convertOnnx() {
    return phrase("Convert it to TFLite, for instance with onnx2tf, and open the .tflite file.");
}

void refuseArchive(std::string_view head) {
    if (contains(head.substr(0, kIdentifierEnd), "PK\x03\x04")) {
        if (contains(head, "keras_version") || contains(head, "model.weights.h5")) {
            refuse(phrase("This is a Keras archive, not a TFLite model."), convertKeras());
        }
        if (contains(head, "data.pkl")) {
            refuse(phrase("This is a PyTorch archive, not a TFLite model."), convertTorch());
        }
        if (contains(head, "cmd_data.npy")) {
            fail("damaged-archive", phrase("The raw file is truncated or damaged: its zip archive cannot be read."),
                 phrase("Compile the network again."));
        }
        refuse(phrase("This is a zip archive, not a TFLite model."),
               phrase("Unpack it, and open the .tflite file in it."));
    }
    if (head.starts_with("\x1f\x8b")) {
        refuse(phrase("This file is compressed with gzip."), phrase("Unpack it, and open the .tflite file in it."));
    }
    if (head.starts_with("LITERTLM")) {
        refuse(phrase("This is a LiteRT-LM bundle, not a TFLite model."),
               phrase("Unpack it, and open the .tflite file in it."));
    }
}

// ONNX and SavedModel both open with a small version number in field 1, and a GraphDef with its first node.
void refuseProtocolBuffer(std::string_view head) {
    if (head.size() > 2 && head[0] == 0x08 && head[1] > 0 && head[1] < 32 &&
        contains("\x12\x1a\x22\x28\x32\x3a\x42", head.substr(2, 1))) {
        if (head[1] == 1) {
            refuse(phrase("This is a protocol buffer, probably a TensorFlow SavedModel, not a TFLite model."),
                   phrase("Convert it with tf.lite.TFLiteConverter, and open the .tflite file."));
        }
        refuse(phrase("This is an ONNX model, not a TFLite model."), convertOnnx());
    }
    if (head.starts_with('\n') && (contains(head, "\x12\x0bPlaceholder") || contains(head, "\x12\x05"
                                                                                           "Const"))) {
        refuse(phrase("This is a TensorFlow GraphDef, not a TFLite model."),
               phrase("Convert it with tf.lite.TFLiteConverter, and open the .tflite file."));
    }
}

void refuseOtherModel(std::string_view head) {
    const std::string_view identifier = identifierOf(head);
    if (head.starts_with("\x89HDF")) {
        refuse(phrase("This is an HDF5 file, such as a Keras model, not a TFLite model."), convertKeras());
    }
    if (identifier.starts_with("ET") && std::isdigit(static_cast<unsigned char>(identifier[2])) != 0) {
        refuse(phrase("This is an ExecuTorch program of the format {0}. Carina reads ET12.", identifier),
               phrase("Export the network again with ExecuTorch 1.0 or later, which writes TOSA 1.0."));
    }
    if (identifier == "FT01") {
        refuse(phrase("This is an ExecuTorch .ptd file, which holds weights and no graph."),
               phrase("Open the .pte file that goes with it."));
    }
    if (identifier == "ORTM") {
        refuse(phrase("This is an ONNX Runtime model, not a TFLite model."), convertOnnx());
    }
    if (head.starts_with("GGUF") || (head.size() > kIdentifierEnd && head.substr(6).starts_with("\0\0{\""sv))) {
        refuse(phrase("This is a GGUF or safetensors file, which holds weights and no graph."), convertTorch());
    }
    if (head.starts_with("\x93NUMPY")) {
        refuse(phrase("This is a NumPy array, not a model."),
               phrase("Open a .tflite, .tosa, .pte or .circle file, or a C array."));
    }
}

[[noreturn]] void refuseText(std::string_view head) {
    const std::string lower = lowerCase(head);
    if (contains(lower, "version https://git-lfs")) {
        refuse(phrase("This is a Git LFS pointer, not the model itself."),
               phrase("Run \"git lfs pull\" in its repository, or download the raw file."));
    }
    if (contains(lower, "<!doctype html") || contains(lower, "<html")) {
        refuse(phrase("This is an HTML web page, not a model."), phrase("Download the raw file, not its page."));
    }
    refuse(phrase("This is text, and no C array in it holds a model."),
           phrase("Open a .tflite, .tosa, .pte or .circle file, or a C array."));
}

} // namespace

std::optional<Format> formatOf(std::span<const std::uint8_t> content) {
    const std::string_view identifier = identifierOf(textOf(content));
    if (identifier == "TFL3") {
        return Format::Tflite;
    }
    if (identifier == "TOSA") {
        return Format::Tosa;
    }
    if (identifier == "ET12") {
        return Format::ExecuTorch;
    }
    if (isRawFile(Bytes(nullptr, content))) {
        return Format::Raw;
    }
    return identifier == "CIR0" ? std::optional(Format::Circle) : std::nullopt;
}

bool looksLikeText(std::string_view content) {
    return std::ranges::none_of(content.substr(0, kSniffedBytes),
                                [](unsigned char c) { return c < ' ' && std::isspace(c) == 0; });
}

void refuseForeignFile(std::string_view content) {
    const std::string_view head = content.substr(0, kSniffedBytes);
    if (content.empty()) {
        fail("empty-file", phrase("The file is empty."), phrase("Export or download the model again."));
    }
    if (content.size() < kIdentifierEnd) {
        fail("damaged-file", phrase("The file is too short to be a model: it ends after {0} bytes.", content.size()),
             phrase("Export or download the model again."));
    }
    if (head.find_first_not_of('\xff') == std::string_view::npos) {
        fail("damaged-file", phrase("The file starts with nothing but 0xFF, as erased flash does."),
             phrase("Check the address that it was read from, and that a model was flashed there."));
    }
    refuseArchive(head);
    refuseOtherModel(head);
    refuseProtocolBuffer(head);
    if (looksLikeText(head)) {
        refuseText(head);
    }
    if (head.starts_with("\xff\xfe") || head.starts_with("\xfe\xff")) {
        refuse(phrase("This is UTF-16 text."), phrase("If it holds a C array, save it as UTF-8."));
    }
    if (head.find_first_not_of('\0') == std::string_view::npos) {
        fail("damaged-file", phrase("The file starts with nothing but zeros, as an unfinished download does."),
             phrase("Export or download the model again."));
    }
    if (isUnmarkedTosa(Bytes(nullptr, bytesOf(content)))) {
        refuse(phrase("This looks like a TOSA file from before 1.0, which has no identifier."),
               phrase("Export the network again with ExecuTorch 1.0 or later, which writes TOSA 1.0."));
    }
    refuse(phrase("Carina cannot read this file as a model: it lacks the identifier TFL3, CIR0, TOSA or ET12."),
           phrase("Open a .tflite, .tosa, .pte or .circle file, or a C array."));
}

} // namespace carina::model
