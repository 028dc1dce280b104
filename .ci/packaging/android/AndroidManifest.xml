<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
	package="@ID@" android:versionCode="@BUILD@" android:versionName="@VERSION@">
	<application android:label="Colony" android:debuggable="false">
		<activity android:name="org.golang.app.GoNativeActivity" android:label="Colony"
			android:configChanges="orientation|keyboardHidden|uiMode|screenSize|smallestScreenSize|screenLayout"
			android:exported="true" android:theme="@android:style/Theme">
			<meta-data android:name="android.app.lib_name" android:value="Colony" />
			<intent-filter>
				<action android:name="android.intent.action.MAIN" />
				<category android:name="android.intent.category.LAUNCHER" />
			</intent-filter>
		</activity>
	</application>
</manifest>
