// No command writes over what it reads, or over something else that it writes.

#include "cli/program_test.h"
#include "model/npy.h"

#include <QDirIterator>

using namespace carina;
namespace fs = std::filesystem;

class LostFilesTest : public test::ProgramTest {
    Q_OBJECT

    QMap<QString, QByteArray> allFiles() {
        QMap<QString, QByteArray> files;
        for (QDirIterator each(folder_->path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             each.hasNext();) {
            const QString name = QDir(folder_->path()).relativeFilePath(each.next());
            files[name] = read(qUtf8Printable(name));
        }
        return files;
    }

    void verifyRefused(const QString& words, const char* cause) {
        const auto before = allFiles();
        QVERIFY(!before["net.tflite"].isEmpty());
        const Run run = carina(words);
        QVERIFY2(run.status == 1 && run.err.contains(cause), qPrintable(words + ": " + run.err));
        QVERIFY2(allFiles() == before, qPrintable(words));
    }

private Q_SLOTS:
    void init() { startAfresh(); }

    void keepsTheModel() {
        fs::create_symlink("net.tflite", pathOf("link.tflite"));
        QCOMPARE(carina("convert net.tflite x.cc").status, 0);
        for (const char* words : {"edit net.tflite net.tflite --end-at 1", "edit net.tflite link.tflite --end-at 1",
                                  "convert x.cc x.cc", "convert link.tflite ./net.tflite"}) {
            verifyRefused(words, "would replace the input");
        }
    }

    void keepsAnotherModelOfTheSameCall() {
        save("net_vela.tflite", test::denseModel());
        verifyRefused("compile net.tflite net_vela.tflite -o .", "would replace the input");
    }

    void keepsConfigurationsAndData() {
        QCOMPARE(carina("boards --save mine --board himax-we2").status, 0);
        write("board.txt", read("config/carina/boards/mine.ini"));
        for (const char* words : {"compile net.tflite --board board.txt --report board.txt",
                                  "inspect net.tflite --config board.txt --report board.txt",
                                  "edit net.tflite board.txt --end-at 1 --config board.txt"}) {
            verifyRefused(words, "would replace the input");
        }

        model::Model split = test::denseModel();
        split.externalFiles = {"weights.txt"};
        save("split.tflite", split);
        write("weights.txt", "data");
        verifyRefused("inspect split.tflite --report weights.txt", "would replace the input");
        verifyRefused("convert split.tflite weights.txt", "would replace the input");

        model::GraphBuilder b;
        const Bytes npy = model::writeNpy(b.at(b.random({1, 48, 48, 3})));
        write("output_0.npy", QByteArray::fromStdString(std::string(npy.text())));
        QCOMPARE(carina("compile net.tflite").status, 0);
        verifyRefused("verify net.tflite output/net_vela.tflite --input output_0.npy --save-outputs .",
                      "would replace the input");
    }

    void givesEachModelABundleOfItsOwn() {
        for (const char* name : {"kws-v1.tflite", "kws_v1.tflite", "NET.tflite", "猫.tflite", "犬.tflite"}) {
            save(name, test::denseModel());
        }
        verifyRefused("compile kws-v1.tflite kws_v1.tflite --firmware fw", "fw/kws_v1_model.cc");
        verifyRefused("compile net.tflite NET.tflite", "could be one file");
        QCOMPARE(carina("compile kws-v1.tflite kws_v1.tflite --firmware {name}").status, 0);
        QVERIFY(exists("kws-v1/kws_v1_model.cc") && exists("kws_v1/kws_v1_model.cc"));
        QCOMPARE(carina("compile 猫.tflite 犬.tflite --firmware fw").status, 0);
        QCOMPARE(QDir(folder_->filePath("fw")).entryList({"*_model.cc"}).size(), 2);
    }

    void keepsReportsApart() {
        verifyRefused("compile net.tflite --report output/net_summary_Ethos_U55_High_End_Embedded.csv",
                      "Two of the outputs");
        verifyRefused("compile net.tflite --report fw.txt --firmware fw.txt", "both a file and the folder");
        QCOMPARE(carina("compile net.tflite --report r/{name}/{name}.txt --report a.txt --report a.txt").status, 0);
        QVERIFY(exists("r/net/net.txt") && exists("a.txt"));
    }

    void refusesALongNameBeforeWriting() {
        const QByteArray name = QByteArray(240, 'n') + ".tflite";
        save(name.constData(), test::denseModel());
        verifyRefused("compile " + name, "too long");
    }

    void keepsASavedBoardOfAnotherName() {
        QCOMPARE(carina("boards --save \"My cam\" --sram 100K").status, 0);
        verifyRefused("boards --save my_cam! --sram 200K", "would replace the saved board \"My cam\"");
        write("config/carina/boards/vendor.ini", "[System_Config.Theirs]\n");
        verifyRefused("boards --save Vendor", "holds something else");
        QCOMPARE(carina("boards --save \"My cam\" --sram 300K").status, 0);
        VERIFY_HAS(read("config/carina/boards/my-cam.ini"), "sram_bytes=307200");
    }
};

CARINA_TEST(LostFilesTest)
#include "lost_files_test.moc"
