/* Starts the Python that lies beside it. KIND is "window" or "exhibit", and PYTHON is its path. */

#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

int main(int count, char **given) {
    char link[PATH_MAX] = "/proc/self/exe";
#ifdef __APPLE__
    uint32_t size = sizeof link;
    _NSGetExecutablePath(link, &size);
#endif
    char folder[PATH_MAX];
    if (!realpath(link, folder)) {
        perror("swingchain: cannot find its own folder");
        return 1;
    }
    *strrchr(folder, '/') = '\0';
    char python[PATH_MAX + sizeof "/runtime/" PYTHON];
    snprintf(python, sizeof python, "%s/runtime/%s", folder, PYTHON);

    char *own[] = {python, "-I", "-B", "-c", PROGRAM, folder, KIND};
    size_t own_count = sizeof own / sizeof *own;
    char **arguments = calloc(own_count + count, sizeof *arguments);
    if (arguments) {
        memcpy(arguments, own, sizeof own);
        memcpy(arguments + own_count, given + 1, (count - 1) * sizeof *given);
        execv(python, arguments);
    }
    perror(python);
    fputs("swingchain: unpack the whole download, and keep its files together.\n", stderr);
    return 1;
}
