#include "core/testing.h"

#include <QApplication>

int main(int argc, char **argv)
{
    dd::testing::isolateEnvironment();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    ::testing::InitGoogleMock(&argc, argv);
    return RUN_ALL_TESTS();
}
