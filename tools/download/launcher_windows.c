/* Starts the Python that lies beside it, and waits for it. KIND is "window" or "exhibit".
   PYTHON is python.exe for the launcher of a terminal, and pythonw.exe for the others. */

#include <stdio.h>
#include <wchar.h>
#include <windows.h>

#define LONGEST 32768 /* characters of a path or a command line */

static wchar_t folder[LONGEST], python[LONGEST], command[LONGEST];

/* The command line, as it was typed, from after the program's own name. */
static const wchar_t *given_arguments(void) {
    const wchar_t *at = GetCommandLineW();
    for (BOOL is_quoted = FALSE; *at && (is_quoted || (*at != L' ' && *at != L'\t')); at++)
        if (*at == L'"') is_quoted = !is_quoted;
    return at;
}

/* Ctrl+C reaches Python too, and is Python's to handle. */
static BOOL WINAPI ignore_interrupt(DWORD signal) { return TRUE; }

static int fail(void) {
    const char *text = "swingchain cannot find its files.\n"
                       "Unpack the whole download first, and keep its files together.";
    if (GetConsoleWindow()) fprintf(stderr, "%s\n", text);
    else MessageBoxA(NULL, text, "swingchain", MB_ICONERROR);
    return 1;
}

int main(void) {
    GetModuleFileNameW(NULL, folder, LONGEST);
    *wcsrchr(folder, L'\\') = L'\0';
    swprintf(python, LONGEST, L"%ls\\runtime\\%ls", folder, L"" PYTHON);
    /* The dot keeps a drive's root from reading as that drive's current folder. */
    const wchar_t *form = L"\"%ls\" -I -B -c \"%ls\" \"%ls\\.\" %ls%ls";
    swprintf(command, LONGEST, form, python, L"" PROGRAM, folder, L"" KIND, given_arguments());

    /* Python ends when this launcher is ended. What Python has started is left to Python. */
    HANDLE job = CreateJobObjectW(NULL, NULL);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {0};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);

    STARTUPINFOW start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    start.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    start.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION child;
    if (!CreateProcessW(python, command, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child))
        return fail();
    AssignProcessToJobObject(job, child.hProcess);
    AllowSetForegroundWindow(child.dwProcessId);
    SetConsoleCtrlHandler(ignore_interrupt, TRUE);

    /* The busy pointer of a double click lasts until its program first asks for a message. */
    MSG message;
    PostMessageW(NULL, WM_NULL, 0, 0);
    GetMessageW(&message, NULL, 0, 0);

    DWORD status = 1;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}
