@ECHO OFF
REM Run this just after midnight, from the BBS's events or from Task Scheduler.
SETLOCAL
IF NOT DEFINED DOORS_DATA SET "DOORS_DATA=%~dp0DATA"
"%~dp0DOORS.EXE" maint %*
EXIT /B %ERRORLEVEL%
