@echo off
rem Runs the colony command on Windows, after building its jar if that is missing. It does not notice a changed source.
setlocal DisableDelayedExpansion
set "colony_root=%~dp0"
set "colony_module=sim-cli"
set "colony_jar=%colony_root%sim-cli\target\colony.jar"

rem Only a sweep or a tournament with --spark needs Spark, which is a large download. Windows ends an argument at "=" too.
rem The late expansion keeps an argument's quotes out of the comparisons.
setlocal EnableDelayedExpansion
set "colony_is_batch="
:next_argument
set "colony_argument=%~1"
shift
if "!colony_argument!"=="sweep" set "colony_is_batch=true"
if "!colony_argument!"=="tournament" set "colony_is_batch=true"
if defined colony_is_batch if "!colony_argument!"=="--spark" goto with_spark
if defined colony_argument if not "!colony_argument!"=="--" goto next_argument
endlocal
goto find_java

:with_spark
endlocal
set "colony_module=sim-spark"
set "colony_jar=%colony_root%sim-spark\target\colony-spark.jar"

:find_java
for %%f in (java.exe) do set "colony_java=%%~$PATH:f"
if defined JAVA_HOME set "colony_java=%JAVA_HOME%\bin\java.exe"
if defined colony_java if exist "%colony_java%" goto build
>&2 echo colony: java.exe was not found; install a JDK (17 or newer), or correct JAVA_HOME
exit /b 1

:build
if exist "%colony_jar%" goto run
set "colony_maven="
for %%f in (mvn.cmd mvn.exe) do if not defined colony_maven set "colony_maven=%%~$PATH:f"
if defined colony_maven goto call_maven
>&2 echo colony: Maven (mvn) is needed to build the jar, and is not on the PATH
exit /b 1

:call_maven
>&2 echo Building %colony_module% ...
call "%colony_maven%" -B -q -f "%colony_root%pom.xml" clean package -Dmaven.test.skip=true -pl %colony_module% -am <nul >&2
if not errorlevel 1 goto run
>&2 echo colony: the build failed
exit /b 1

:run
if "%colony_module%"=="sim-spark" goto run_with_spark
"%colony_java%" %JAVA_OPTS% -jar "%colony_jar%" %*
exit /b %errorlevel%

:run_with_spark
"%colony_java%" "@%colony_root%scripts\spark.options" %JAVA_OPTS% -cp "%colony_jar%;%colony_root%sim-spark\target\spark\jars\*" org.cellcolony.spark.SparkMain %*
exit /b %errorlevel%
