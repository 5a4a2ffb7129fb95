carina_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(carina_ui STATIC ${sources})
carina_qt_target(carina_ui)
target_include_directories(carina_ui PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(carina_ui PUBLIC carina_workflow Qt6::Widgets Qt6::Svg Qt6::PrintSupport
                                       QCustomPlotQt6::QCustomPlotQt6)
# Widget code spends its time in Qt; the higher level would only lengthen the build.
target_compile_options(carina_ui PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
target_precompile_headers(carina_ui PRIVATE ${CARINA_STANDARD_HEADERS} <QApplication> <QBoxLayout> <QComboBox>
                          <QDialogButtonBox> <QFileDialog> <QFileSystemWatcher> <QLabel> <QLineEdit> <QMainWindow>
                          <QMenu> <QPainterPath> <QPushButton> <QSplitter> <QTableView> <QTextBrowser> <QToolButton>
                          <tl/expected.hpp> common/custom_plot.h)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(carina_ui icons PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons FILES ${icons})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(carina_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(carina_ui TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled_catalogues OPTIONS -silent -nounfinished)
qt_add_resources(carina_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled_catalogues})
