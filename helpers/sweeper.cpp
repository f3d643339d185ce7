// Outlives a Benchscope that is killed, to undo the mounts and loop devices of one scratch folder at once.

#include "core/platform/scratch_folder.h"

#include <QFile>

int main(int count, char** arguments) {
    if (count != 2) {
        return 2;
    }

    benchscope::removeOnceAbandoned(QFile::decodeName(arguments[1]));
    return 0;
}
