#include "model/archive.h"
#include "model/builder.h"
#include "model/npy.h"
#include "model/writer.h"
#include "program_test.h"

using namespace carina;

class DataTest : public test::ProgramTest {
    Q_OBJECT

    const QString data_ = " --data pictures --mean 127.5 --std 127.5";

    void saveArray(const char* name, const model::Shape& shape, float value) {
        const std::vector values(*model::countElements(shape), value);
        const Bytes file = model::writeNpy({.shape = shape, .data = Bytes::copyOf(values)});
        write(name, QByteArray(file.text().data(), std::ssize(file)));
    }

private Q_SLOTS:
    void init() {
        startAfresh();
        QCOMPARE(carina("sample --float .").status, 0);
    }

    void aFloatModelGoesAllTheWay() {
        VERIFY_HAS(carina("compile patterns.tflite --board himax-we2").out, "As int8 it would take");
        const Run quantized = carina("quantize patterns.tflite int8.tflite --hold-out --json" + data_);
        QCOMPARE(quantized.json()["accuracy"]["samples"].toInt(), 32);
        QVERIFY(quantized.json()["accuracy"]["integer_accuracy"].toDouble() > 0.9);
        QCOMPARE(carina("compile int8.tflite --board himax-we2 --require-npu --verify").status, 0);

        // The integer input's range tells the scaling.
        QVERIFY(carina("run int8.tflite --data pictures --json").json()["run"]["accuracy"].toDouble() > 0.9);
        QCOMPARE(carina("run int8.tflite --save-outputs a --heat-map map.png --tensor 0" + data_).status, 0);
        VERIFY_HAS(carina("run output/int8_vela.tflite --save-outputs b" + data_).out, "in the simulator: 128");
        QVERIFY(read("a/output0.npy").contains("(128, 4"));
        QCOMPARE(read("a/output0.npy"), read("b/output0.npy"));
        QVERIFY(read("map.png").startsWith("\x89PNG"));

        const Run accuracy = carina("accuracy patterns.tflite int8.tflite --json --report r.html" + data_);
        QVERIFY(accuracy.json()["accuracy"]["sqnr_db"].toDouble() > 25);
        QVERIFY(read("r.html").contains("is most to blame"));
        VERIFY_HAS(carina("run int8.tflite --data pictures --mean 0 --std 1").err, "far from the range");
        VERIFY_HAS(carina("accuracy patterns.tflite net.tflite" + data_).err, "different inputs");
    }

    void anArrayGoesToTheInputOfItsName() {
        model::GraphBuilder b;
        const int first = b.input({1, 4, 4, 2});
        const int second = b.input({1, 4, 4, 3});
        b.at(second).name = "second";
        model::saveModel(b.finish({b.concatenate({first, second}, 3)}), folder_->filePath("two.tflite").toStdString());
        const auto zeros = [](int depth) {
            return model::writeNpy(
                {.shape = {1, 4, 4, depth}, .data = Bytes::copyOf(std::vector<float>(size_t{16} * depth))});
        };
        const Bytes file = model::writeArchive({{"second.npy", zeros(3)}, {"other.npy", zeros(2)}});
        write("two.npz", QByteArray(file.text().data(), std::ssize(file)));
        QCOMPARE(carina("run two.tflite --data two.npz").status, 0);
    }

    void badDataIsNamedAndNothingIsWritten() {
        QVERIFY(QDir(folder_->path()).mkdir("empty"));
        write("pictures/rows/cut.PNG", read("pictures/rows/003.png").left(200));
        saveArray("shape.npy", {5, 16, 16, 3}, 0);
        saveArray("nan.npy", {5, 32, 32, 3}, NAN);
        saveArray("complex.npy", {2, 32, 32, 3}, 0);
        write("complex.npy", read("complex.npy").replace("<f4", "<c8").replace("(2,", "(1,"));
        for (const auto& [path, file, cause] :
             {std::tuple("empty", "empty", "no JPEG or PNG"), std::tuple("pictures", "cut.PNG", "picture"),
              std::tuple("shape.npy", "shape.npy", "5x16x16x3"), std::tuple("nan.npy", "nan.npy", "NaN"),
              std::tuple("complex.npy", "complex.npy", "complex numbers")}) {
            for (const QString command : {"quantize patterns.tflite out", "run patterns.tflite --save-outputs out"}) {
                const Run run = carina(command + " --data " + path);
                QCOMPARE(run.status, 1);
                VERIFY_HAS(run.err, file);
                VERIFY_HAS(run.err, cause);
                QVERIFY(!exists("out"));
            }
        }
    }

    void neitherModelNorDataIsReplaced() {
        for (const char* input : {"patterns.tflite", "pictures/rows/003.png"}) {
            const QByteArray before = read(input);
            QCOMPARE(carina(QString("quantize patterns.tflite ") + input + data_).status, 1);
            QCOMPARE(read(input), before);
        }
    }
};

CARINA_TEST(DataTest)
#include "data_test.moc"
