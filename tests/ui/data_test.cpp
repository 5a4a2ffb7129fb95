#include "support/must.h"
#include "support/test_registry.h"
#include "ui/common/picture_box.h"
#include "ui/main/data_dialog.h"
#include "window_driver.h"
#include "workflow/export.h"

#include <QBuffer>
#include <QDialogButtonBox>
#include <QPushButton>

using namespace carina;
using test::WindowDriver;

namespace {

QByteArray encoded(const QImage& image, const char* format) {
    QBuffer buffer;
    return image.save(&buffer, format, 100) ? buffer.data() : QByteArray();
}

} // namespace

class DataTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFloatModelAndAFolderBecomeAFitAndAnAccuracy() {
        WindowDriver app;
        test::must(workflow::saveFloatSample(ui::toPath(app.folder.path())));
        app.drop({app.folder.filePath("patterns.tflite")});
        app.choose("board", "Himax");
        QVERIFY(app.settle());
        QCOMPARE(app.label("verdict"), "Preview as int8: Fits");
        QVERIFY(app.label("figures").contains("6 of 6 operators on the NPU"));
        QVERIFY(!app.find<QAction>("exportCompiled").isEnabled() && !app.find<QAction>("exportFirmware").isEnabled());

        app.drop({app.folder.filePath("pictures")});
        app.choose("scaling", "-1 to 1");
        app.find<ui::DataDialog>().findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        QTRY_COMPARE_WITH_TIMEOUT(app.window.workspace().tabCount(), 2, 120'000);
        QVERIFY(app.settle());
        QCOMPARE(app.label("verdict"), "Fits");
        QVERIFY2(app.label("accuracy").startsWith("Accuracy 100"), qPrintable(app.label("accuracy")));
        QVERIFY(app.label("accuracySummary").contains("32 samples that calibration did not use"));
        QCOMPARE(app.column("accuracyTable", "Blame").size(), 6);
        QVERIFY(app.find<QAction>("exportCompiled").isEnabled());

        app.showView("Data");
        QCOMPARE(app.column("samples", "Top class"), app.column("samples", "Class"));
        app.clickRow("samples", 31);
        QCOMPARE(app.column("topClasses", "Class").first(), "rows");
        QTRY_COMPARE(static_cast<ui::PictureBox&>(app.find<QWidget>("picture")).image().size(), QSize(32, 32));
        QTRY_VERIFY(app.label("heatCaption").endsWith("edges"));

        QVERIFY(app.run("exportModel", app.folder.filePath("saved.tflite")));
        app.drop({app.folder.filePath("saved.tflite"), app.folder.filePath("pictures")});
        QTRY_VERIFY(app.document().title() == "saved.tflite" && app.document().report().trial);
        QVERIFY(app.run("compareWithFloat", app.folder.filePath("patterns.tflite")));
        QVERIFY(app.label("accuracySummary").contains("on 128 samples."));
    }

    void ordinaryPicturesJustWork() {
        WindowDriver app;
        QImage lying(64, 32, QImage::Format_RGB32);
        lying.fill(Qt::white);
        for (int y = 0; y < lying.height(); ++y) {
            std::fill_n(reinterpret_cast<QRgb*>(lying.scanLine(y)), 32, qRgb(0, 0, 0));
        }
        // An Exif segment that asks for a quarter turn clockwise, which brings the black half to the top.
        const QByteArray turn =
            QByteArray::fromHex("ffe10022457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
        const QImage upright = lying.transformed(QTransform().rotate(90));
        const QStringList paths{
            app.save(encoded(lying, "JPEG").insert(2, turn), "IMG_1.JPG"),
            app.save(encoded(upright.convertToFormat(QImage::Format_Grayscale8), "JPEG"), "grey.jpeg"),
            app.save(encoded(upright.convertToFormat(QImage::Format_Grayscale16), "PNG"), "deep.png"),
            app.save(encoded(upright.convertToFormat(QImage::Format_ARGB32), "PNG"), "with alpha.PNG"),
            app.save("junk", "notes.txt"),
            app.save("junk", "._IMG_1.JPG")};
        QVERIFY(!paths.contains(QString()));
        const samples::DataSet data({ui::toPath(app.folder.path()), samples::Scaling()}, test::convolutions(1, 3, 8));
        QCOMPARE(data.size(), 4);
        for (int sample = 0; sample < data.size(); ++sample) {
            const samples::Reals values = data.read(sample)[0];
            QVERIFY2(values[7 * 3] < 8 && values[7 * 8 * 3] > 247, data.nameOf(sample).c_str());
        }
    }
};

CARINA_TEST(DataTest)
#include "data_test.moc"
