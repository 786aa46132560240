@ECHO OFF
REM Have the BBS run:  PLAYRACE.BAT path-of-the-drop-file
REM For another game put TICK, HALLOW or EMPIRE for MCRACE; for the menu, DOORS.
REM Scores go in DATA beside this file, unless DOORS_DATA names another folder.
SETLOCAL
IF NOT DEFINED DOORS_DATA SET "DOORS_DATA=%~dp0DATA"
"%~dp0MCRACE.EXE" %*
EXIT /B %ERRORLEVEL%
