#include "base/files.h"
#include "model/archive.h"
#include "model/builder.h"
#include "model/c_array.h"
#include "model/operator_table.h"
#include "model/prune.h"
#include "model/reader.h"
#include "model/sample.h"
#include "model/schema.h"
#include "model/writer.h"
#include "support/test_registry.h"

#include <QByteArray>
#include <QTemporaryDir>
#include <QTest>
#include <fmt/format.h>

using namespace carina;
using namespace carina::model;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

Model tinyModel() {
    GraphBuilder b;
    return b.finish({b.fullyConnected(b.input({1, 4}), 2)});
}

Model reread(const Model& model) {
    return readModel(writeModel(model));
}

Bytes withIdentifier(const Bytes& file, std::string_view identifier) {
    return Bytes::copyOf(std::string(file.text()).replace(4, 4, identifier));
}

QString refusal(std::string_view content) {
    try {
        readModel(Bytes::copyOf(content));
    } catch (const Failure& failure) {
        return failure.what();
    }
    return {};
}

// A value that is not the default, and differs from field to field.
OptionValue unusualValue(const OptionField& field) {
    std::int64_t number =
        field.type == ScalarType::Int64 ? (std::int64_t{1} << 40) + field.id : field.defaultInteger + field.id + 2;
    if (field.type == ScalarType::Bool) {
        number = 1 - field.defaultInteger;
    }
    if (field.type == ScalarType::String) {
        return "text " + std::to_string(field.id);
    }
    if (field.type == ScalarType::Float32) {
        return field.isVector ? OptionValue(std::vector{0.5, -1.25}) : OptionValue(field.id + 0.25);
    }
    return field.isVector ? OptionValue(std::vector<std::int64_t>{number, 0, number}) : OptionValue(number);
}

// Sets every field of the graph that both formats have.
Model everythingModel() {
    GraphBuilder b;
    const int x = b.input({1, 8});
    b.at(x).shapeSignature = {-1, 8};
    b.at(x).hasRank = true;
    b.at(x).name = "nul\0 and \xff"s;
    b.at(x).quantization.min = {-1};
    b.at(x).quantization.max = {2};
    const int scales = b.random({2, 2}, TensorType::Float32);
    const int blocks = b.random({2, 8}, TensorType::UInt4);
    b.at(blocks).quantization.details = {
        .kind = QuantizationDetails::Kind::Blockwise, .scalesTensor = scales, .blockSize = 4};
    const int custom = b.random({3}, TensorType::Int4);
    b.at(custom).quantization.details = {.custom = Bytes::copyOf("abc")};
    const int sparse = b.integers({2, 3}, TensorType::Int8, {7, 9});
    b.at(sparse).sparsity = {{0, 1},
                             {},
                             {{.denseSize = 2},
                              {SparseDimension::Layout::Csr,
                               0,
                               {SparseIndices::Width::UInt16, {0, 1, 2}},
                               {SparseIndices::Width::UInt8, {2, 0}}}}};
    const int state = b.tensor({}, TensorType::Variant);
    b.at(state).isVariable = true;
    b.at(state).variants = {{{4, 5}, TensorType::Int16, true}};
    const int y = b.custom("Mine", {x, kAbsent, blocks, custom, sparse}, b.like(x), Bytes::copyOf("raw options"));
    Operator& op = b.subgraph().operators.back();
    op.version = 7;
    op.intermediates = {state};
    op.mutatingVariableInputs = {0, 1, 0, 0, 0};
    op.debugMetadataIndex = 3;
    b.subgraph().debugMetadataIndex = 4;
    Model model = b.finish({y});
    model.description = "everything";
    model.setMetadata("note", Bytes::copyOf("kept"));
    model.unnamedMetadata = {{.data = Bytes::copyOf("old")}};
    model.signatures = {{"serve", 0, {{"x", x}}, {{"y", y}}, "tag"}};
    return model;
}

// Holds labels.txt, with "cat" and "dog".
Bytes labelsZip() {
    const QByteArray zip = QByteArray::fromHex(
        "504b030414000000000000002100219022f108000000080000000a0000006c6162656c732e7478746361740a646f670a504b0102140314"
        "000000000000002100219022f108000000080000000a00000000000000000000008001000000006c6162656c732e747874504b05060000"
        "00000100010038000000300000000000");
    return Bytes::copyOf(zip.toStdString());
}

std::string listed(const Bytes& file, const char* format) {
    std::string text;
    for (const std::uint8_t byte : file) {
        text += fmt::format(fmt::runtime(format), byte, static_cast<int>(static_cast<std::int8_t>(byte)));
    }
    return text;
}

} // namespace

class FileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyOptionsTableSurvives() {
        QCOMPARE(optionsTables(Format::Tflite).size(), 149U);
        QCOMPARE(optionsTables(Format::Circle).size(), 157U);
        for (const Format format : {Format::Tflite, Format::Circle}) {
            Model model{.format = format, .subgraphs = std::vector<Subgraph>(10)};
            for (const OptionsTable& table : optionsTables(format)) {
                Options options(table);
                std::ranges::transform(table.fields, options.allValues().begin(), unusualValue);
                QVERIFY(table.fields.empty() || options != Options(table));
                model.subgraph(0).operators.push_back({.options = options});
            }
            QVERIFY(reread(model) == model);
        }
    }

    void everyOperatorIsDescribed() {
        const std::vector<EnumValue> codes = schemaEnum(Format::Circle, "BuiltinOperator");
        QCOMPARE(codes.size(), 218U);
        Model model{.format = Format::Circle, .subgraphs = {{}}};
        for (const EnumValue& entry : codes) {
            const auto code = static_cast<OpCode>(entry.number);
            QCOMPARE(opCodeNamed(entry.name), code);
            QCOMPARE(Options::of(code).tableName(), operatorInfo(code).optionsTable);
            model.subgraph(0).operators.push_back({.code = code, .options = Options::of(code)});
        }
        QVERIFY(reread(model) == model);
        QCOMPARE(opCodeName(OpCode::DepthwiseConv2D), "DEPTHWISE_CONV_2D");
        QCOMPARE(opCodeName(OpCode::StablehloCase), "STABLEHLO_CASE");
        QCOMPARE(opCodeName(OpCode::InstanceNorm), "INSTANCE_NORM");
    }

    void optionsHaveTheSchemasDefaults() {
        Options options = Options::of(OpCode::Conv2D, {{"padding", "VALID"}, {"stride_w", 2}});
        QCOMPARE(options.padding(), Padding::Valid);
        QCOMPARE(options.integer("dilation_h_factor"), 1);
        QCOMPARE(optionText(options.fields()[0], options.values()[0]), "VALID");
        QVERIFY(Options::of(OpCode::Add).flag("pot_scale_int16"));
        QCOMPARE(Options::of(OpCode::ResizeBilinear).fields()[0].name, "align_corners");
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, options.set("axis", 1));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, options.set("padding", "FULL"));
    }

    void everyFieldSurvivesInBothFormats() {
        Model tflite = everythingModel();
        tflite.subgraph(0).tensor(3).quantization.details = {QuantizationDetails::Kind::MultiAxis, {}, 1, 1, 0, {0, 1}};
        tflite.subgraph(0).tensor(0).type = TensorType::Float8E5M2;
        QVERIFY(reread(tflite) == tflite);
        QCOMPARE(reread(tflite).subgraph(0).tensor(0).quantization.max, std::vector{2.0F});

        Model circle = everythingModel();
        circle.format = Format::Circle;
        circle.subgraph(0).dataFormat = 1;
        circle.subgraph(0).tensor(0).type = TensorType::GgmlQ4v0;
        circle.subgraph(0).tensor(1).compression = 1;
        circle.subgraph(0).tensor(1).quantization.details = {.kind = QuantizationDetails::Kind::Microscaling,
                                                             .axes = {1}};
        QVERIFY(reread(circle) == circle);
        QCOMPARE(writeModel(circle).text().substr(4, 4), "CIR0");
    }

    void writingIsStableAndAligned() {
        const Bytes file = writeModel(sampleModel());
        const Model model = readModel(file);
        QVERIFY(writeModel(model) == file);
        for (const Tensor& tensor : model.subgraph(0).tensors) {
            QVERIFY(tensor.data.empty() || (tensor.data.data() - file.data()) % 16 == 0);
        }
    }

    void unusedEntriesStayUntilDropped() {
        Model model = reread(tinyModel());
        model.layout.operatorCodes.push_back({OpCode::Tanh});
        model.layout.buffers.push_back({Bytes::copyOf("unused bytes")});
        model = reread(model);
        QCOMPARE(model.layout.operatorCodes.size(), 2U);
        QCOMPARE(model.layout.buffers.back().data.text(), "unused bytes");
        dropUnused(model);
        QCOMPARE(reread(model).layout.operatorCodes.size(), 1U);
        QCOMPARE(writeModel(model).text().find("unused bytes"), std::string_view::npos);
    }

    void sharedDataIsWrittenOnce() {
        Model model = tinyModel();
        model.subgraph(0).addTensor(model.subgraph(0).tensor(1));
        const Subgraph read = reread(model).subgraph(0);
        QVERIFY(read.tensors.back().data.isSameView(read.tensor(1).data));
    }

    void dataPastTheFlatbufferMovesWithIt() {
        Model model = reread(everythingModel());
        model.layout.buffers[1].outside = true;
        model.subgraph(0).op(0).customOptionsOutside = true;
        model.description = std::string(333, 'x');
        const Bytes file = writeModel(model);
        QVERIFY(file.text().ends_with("raw options"));
        QVERIFY(readModel(file) == model);
        QVERIFY(readModel(file).layout.buffers[1].outside);
        QVERIFY(refusal(file.text().substr(0, file.size() - 1)).contains("past the end"));
    }

    void anAppendedZipMovesWithTheModel() {
        const std::string concatenated = std::string(writeModel(tinyModel()).text()).append(labelsZip().text());
        const Bytes file = writeModel(readModel(Bytes::copyOf(concatenated)));
        const Bytes archive = readModel(file).archive;
        QVERIFY(archive == labelsZip());
        QCOMPARE(listArchive(archive).at(0).name, "labels.txt");
        // libzip follows the offsets from the start of the whole file.
        QCOMPARE(readArchiveMember(file, 0).text(), "cat\ndog\n");
        std::string damaged(archive.text());
        damaged.replace(damaged.find("dog"), 3, "cow");
        QCOMPARE(test::failureCode([&] { readArchiveMember(Bytes::copyOf(damaged), 0); }), "damaged-archive");
    }

    void externalDataComesOnlyFromTheModelsFolder() {
        const QTemporaryDir temporary;
        const fs::path root = temporary.path().toStdString();
        writeFile(root / "model/weights.bin", bytesOf("..12345678"));
        writeFile(root / "other.bin", bytesOf("..12345678"));
        fs::create_symlink(root / "other.bin", root / "model/link.bin");
        const auto loaded = [&](const std::string& name, std::uint64_t length = 8) {
            Model model = tinyModel();
            model.subgraph(0).tensor(1).externalBuffer = 42;
            model.externalFiles = {name};
            model.externalBuffers = {{42, 0, 2, length}};
            saveModel(model, root / "model/m.tflite");
            return readModelFile(root / "model/m.tflite");
        };
        Model model = loaded("weights.bin");
        QCOMPARE(model.subgraph(0).tensor(1).data.text(), "12345678");
        dropUnused(model);
        QCOMPARE(reread(model).subgraph(0).tensor(1).data.text(), "12345678");
        QVERIFY(loaded("weights.bin", 9).subgraph(0).tensor(1).data.empty());
        for (const std::string& name : {"../other.bin"s, (root / "other.bin").string(), "link.bin"s, "missing"s}) {
            QVERIFY2(loaded(name).subgraph(0).tensor(1).data.empty(), name.c_str());
        }
    }

    // Under TFLite's identifier, what only Circle has is from a schema that we do not know.
    void aNewerSchemaOpensAndIsNeverLostInSilence() {
        Model newer = tinyModel();
        newer.format = Format::Circle;
        newer.subgraph(0).debugMetadataIndex = 1;
        newer.subgraph(0).tensor(0).type = TensorType::MxFp4;
        newer.subgraph(0).op(0).code = static_cast<OpCode>(9999);
        newer.subgraph(0).op(0).options = Options::of(OpCode::InstanceNorm);
        const Bytes file = withIdentifier(writeModel(newer), "TFL3");
        const Model model = readModel(file);
        QCOMPARE(operatorName(model.subgraph(0).op(0)), "UNKNOWN(9999)");
        QCOMPARE(typeName(model.subgraph(0).tensor(0).type), "UNKNOWN(-6)");
        QVERIFY(model.unknownFields ==
                (std::vector<UnknownField>{{"SubGraph", 6, false, 0}, {"BuiltinOptions", 254, true, 0, 0}}));
        QCOMPARE(test::failureCode([&] { writeModel(model); }), "unknown-field");

        const QTemporaryDir temporary;
        const fs::path root = temporary.path().toStdString();
        writeFile(root / "in.tflite", file.span());
        convertModel(root / "in.tflite", root / "out.CC");
        QVERIFY(loadFile(root / "out.CC").text().find("out_data[]") != std::string_view::npos);
        QVERIFY(modelBytes(loadFile(root / "out.CC")) == file);
    }

    void cArraysAsPeopleSaveThem() {
        const Bytes file = writeModel(tinyModel());
        const std::string hex = listed(file, "0x{0:02x}, ");
        const std::vector<std::string> sources = {
            writeCArray(file.span(), "model"),
            "unsigned char m[] = {\n" + hex + "\n};\nunsigned int m_len = 1;\n",
            "\xef\xbb\xbf// it's {1, 2}\r\n#include \"m.h\"\r\nchar m[]={" + listed(file, "0X{0:02X}U ,\r\n") + "};",
            "const uint8_t m[] /* { */ = {" + listed(file, "\t{0}, /* 1, */ // 2,\n") + "};",
            "signed char m[] = {" + listed(file, "(signed char){1},") + "};",
            "char m[] = {" + listed(file, "0{0:o},") + "};",
            "char m[] = {" + listed(file, "'\\x{0:x}',") + "};",
            "char m[] =\n" + listed(file, "\"\\{0:03o}\"\n") + ";",
            "namespace app {\nconst char* labels[] = {\"{cat\", \"    TFL3\"};\nconst int n = 1'000;\n"
            "const float anchors[] = {1.5, 2};\nconst int sizes[] = {1, 2, 3, 4, 5, 6, 7, 8, 900};\n"
            "static const uint8_t nn_model[] MODEL_ATTRIBUTE =\n{" +
                hex + "};\n}",
            hex,
        };
        for (const std::string& source : sources) {
            QVERIFY2(modelBytes(Bytes::copyOf(source)) == file, source.substr(0, 60).c_str());
        }
        QVERIFY(refusal("char m[] = {" + hex).contains("cut short"));
        QVERIFY(refusal("char m[] = {\n" + hex + "\n256};").contains("line 3"));
        QVERIFY(refusal("char m[] = {" + hex + "1 2};").contains("not a byte"));
        QCOMPARE(cIdentifier("2 caf\xc3\xa9*/"), "model_2_cafc3a9__");
    }

    void otherFilesAreRefusedByName() {
        const std::vector<std::pair<std::string, const char*>> files = {
            {"", "empty"},
            {"abc", "too short"},
            {"version https://git-lfs.github.com/spec/v1\n", "Git LFS"},
            {"\n<!DOCTYPE HTML><body>", "web page"},
            {"int numbers[] = {1, 2, 3};", "no C array"},
            {"\x08\x08\x12\x07pytorch", "ONNX"},
            {"\x89HDF\r\n\x1a\n\0"s, "Keras"},
            {"PK\x03\x04\x14\0 keras_version"s, "Keras"},
            {"PK\x03\x04\x14\0\0\0"s, "zip"},
            {"\x1f\x8b\x08\0\0\0\0\0"s, "gzip"},
            {"\x14\0\0\0TOSA"s, "truncated"},
            {"\x14\0\0\0ET12"s, "truncated"},
            {"\xff\xfe"
             "c\0h\0a\0r\0"s,
             "UTF-16"},
            {std::string(100, '\0'), "zeros"},
            {std::string(4096, '\xff'), "erased flash"},
            {"\x01\x02\x03\x04\x05\x06\x07\x09", "TFL3"},
        };
        for (const auto& [content, cause] : files) {
            QVERIFY2(refusal(content).contains(cause), cause);
        }
    }

    void keepsTheTypeOfOptionsThatAreLeftOut() {
        for (const auto& [unionNumber, tag] : {std::pair(1, 8), std::pair(2, 3)}) {
            Model model = tinyModel();
            model.subgraph(0).op(0).options = Options(leftOutOptionsTable(unionNumber, tag));
            const Options options = reread(reread(model)).subgraph(0).op(0).options;
            QVERIFY(options.table() == &leftOutOptionsTable(unionNumber, tag));
            QVERIFY(options == Options() && options.fields().empty());
        }
    }

    void spellsOtherScriptsApartInIdentifiers() {
        QCOMPARE(cIdentifier("kws-v1"), "kws_v1");
        QCOMPARE(cIdentifier("猫"), "e78cab");
        QCOMPARE(cIdentifier("犬"), "e78aac");
    }

    void everyTruncationIsRefused() {
        const Bytes file = writeModel(tinyModel());
        const std::size_t dataEnd = readModel(file).subgraph(0).tensor(1).data.end() - file.data();
        for (std::size_t length = 8; length < dataEnd; ++length) {
            QVERIFY(refusal(file.text().substr(0, length)).contains("truncated"));
        }
    }

    void indicesThatLeadNowhereAreRefused() {
        const std::vector<void (*)(Model&)> damages = {
            [](Model& m) { m.subgraph(0).op(0).inputs[0] = 4; },
            [](Model& m) { m.subgraph(0).op(0).outputs[0] = kAbsent; },
            [](Model& m) { m.subgraph(0).op(0).intermediates = {-2}; },
            [](Model& m) { m.subgraph(0).outputs = {4}; },
            [](Model& m) { m.subgraph(0).op(0).options = Options::of(OpCode::If, {{"else_subgraph_index", 1}}); },
            [](Model& m) { m.signatures = {{.subgraph = 1}}; },
            [](Model& m) { m.signatures = {{.inputs = {{"x", 4}}}}; },
            [](Model& m) {
                m.subgraph(0).tensor(1).quantization.details = {QuantizationDetails::Kind::Blockwise, {}, 4};
            },
        };
        for (const auto damage : damages) {
            Model model = tinyModel();
            damage(model);
            QCOMPARE(test::failureCode([&] { reread(model); }), "dangling-index");
        }
        QCOMPARE(test::failureCode([] { reread(Model()); }), "no-subgraph");
    }

    void limitsAreEnforced() {
        Model model = tinyModel();
        model.subgraph(0).tensor(0).shape.assign(255, 1);
        QCOMPARE(test::failureCode([&] { reread(model); }), "too-large");
        // The file holds the name once, and each operator would get a copy.
        Model repetitive{.subgraphs = {{}}};
        repetitive.subgraph(0).operators.assign(100, {.code = OpCode::Custom, .customCode = std::string(1 << 20, 'x')});
        QCOMPARE(test::failureCode([&] { reread(repetitive); }), "too-large");
    }

    void aHugeFileIsReadInPlace() {
        const QTemporaryDir temporary;
        const fs::path path = fs::path(temporary.path().toStdString()) / "huge.tflite";
        saveModel(tinyModel(), path);
        fs::resize_file(path, std::uintmax_t{3} << 30);
        QVERIFY(readModelFile(path) == tinyModel());
    }
};

CARINA_TEST(FileTest)
#include "file_test.moc"
