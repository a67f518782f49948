import { z } from 'zod';
declare const location: z.ZodObject<{
    physicalLocation: z.ZodOptional<z.ZodNullable<z.ZodObject<{
        artifactLocation: z.ZodOptional<z.ZodNullable<z.ZodObject<{
            uri: z.ZodOptional<z.ZodNullable<z.ZodString>>;
            uriBaseId: z.ZodOptional<z.ZodNullable<z.ZodString>>;
            index: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
        }, z.core.$strip>>>;
        region: z.ZodOptional<z.ZodNullable<z.ZodObject<{
            startLine: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
        }, z.core.$strip>>>;
    }, z.core.$strip>>>;
}, z.core.$strip>;
declare const message: z.ZodObject<{
    text: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    id: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    arguments: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodString>>>;
}, z.core.$strip>;
declare const rule: z.ZodObject<{
    id: z.ZodString;
    messageStrings: z.ZodOptional<z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodObject<{
        text: z.ZodString;
    }, z.core.$strip>>>>;
}, z.core.$strip>;
export declare const resultSchema: z.ZodObject<{
    kind: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    ruleId: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    ruleIndex: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
    rule: z.ZodOptional<z.ZodNullable<z.ZodObject<{
        id: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        index: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
        toolComponent: z.ZodOptional<z.ZodNullable<z.ZodObject<{
            index: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
        }, z.core.$strip>>>;
    }, z.core.$strip>>>;
    message: z.ZodObject<{
        text: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        id: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        arguments: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodString>>>;
    }, z.core.$strip>;
    locations: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
        physicalLocation: z.ZodOptional<z.ZodNullable<z.ZodObject<{
            artifactLocation: z.ZodOptional<z.ZodNullable<z.ZodObject<{
                uri: z.ZodOptional<z.ZodNullable<z.ZodString>>;
                uriBaseId: z.ZodOptional<z.ZodNullable<z.ZodString>>;
                index: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
            }, z.core.$strip>>>;
            region: z.ZodOptional<z.ZodNullable<z.ZodObject<{
                startLine: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
            }, z.core.$strip>>>;
        }, z.core.$strip>>>;
    }, z.core.$strip>>>>;
    suppressions: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
        status: z.ZodOptional<z.ZodNullable<z.ZodString>>;
    }, z.core.$strip>>>>;
}, z.core.$strip>;
export declare const runSchema: z.ZodObject<{
    tool: z.ZodObject<{
        driver: z.ZodObject<{
            rules: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
                id: z.ZodString;
                messageStrings: z.ZodOptional<z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodObject<{
                    text: z.ZodString;
                }, z.core.$strip>>>>;
            }, z.core.$strip>>>>;
            globalMessageStrings: z.ZodOptional<z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodObject<{
                text: z.ZodString;
            }, z.core.$strip>>>>;
        }, z.core.$strip>;
        extensions: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
            rules: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
                id: z.ZodString;
                messageStrings: z.ZodOptional<z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodObject<{
                    text: z.ZodString;
                }, z.core.$strip>>>>;
            }, z.core.$strip>>>>;
            globalMessageStrings: z.ZodOptional<z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodObject<{
                text: z.ZodString;
            }, z.core.$strip>>>>;
        }, z.core.$strip>>>>;
    }, z.core.$strip>;
    results: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodUnknown>>>;
    artifacts: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
        location: z.ZodOptional<z.ZodNullable<z.ZodObject<{
            uri: z.ZodOptional<z.ZodNullable<z.ZodString>>;
            uriBaseId: z.ZodOptional<z.ZodNullable<z.ZodString>>;
            index: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
        }, z.core.$strip>>>;
    }, z.core.$strip>>>>;
    originalUriBaseIds: z.ZodOptional<z.ZodNullable<z.ZodRecord<z.ZodString, z.ZodObject<{
        uri: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        uriBaseId: z.ZodOptional<z.ZodNullable<z.ZodString>>;
        index: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
    }, z.core.$strip>>>>;
    invocations: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
        executionSuccessful: z.ZodOptional<z.ZodNullable<z.ZodBoolean>>;
        toolExecutionNotifications: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
            level: z.ZodOptional<z.ZodNullable<z.ZodString>>;
            message: z.ZodObject<{
                text: z.ZodOptional<z.ZodNullable<z.ZodString>>;
                id: z.ZodOptional<z.ZodNullable<z.ZodString>>;
                arguments: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodString>>>;
            }, z.core.$strip>;
            locations: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
                physicalLocation: z.ZodOptional<z.ZodNullable<z.ZodObject<{
                    artifactLocation: z.ZodOptional<z.ZodNullable<z.ZodObject<{
                        uri: z.ZodOptional<z.ZodNullable<z.ZodString>>;
                        uriBaseId: z.ZodOptional<z.ZodNullable<z.ZodString>>;
                        index: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
                    }, z.core.$strip>>>;
                    region: z.ZodOptional<z.ZodNullable<z.ZodObject<{
                        startLine: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
                    }, z.core.$strip>>>;
                }, z.core.$strip>>>;
            }, z.core.$strip>>>>;
        }, z.core.$strip>>>>;
        toolConfigurationNotifications: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
            level: z.ZodOptional<z.ZodNullable<z.ZodString>>;
            message: z.ZodObject<{
                text: z.ZodOptional<z.ZodNullable<z.ZodString>>;
                id: z.ZodOptional<z.ZodNullable<z.ZodString>>;
                arguments: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodString>>>;
            }, z.core.$strip>;
            locations: z.ZodOptional<z.ZodNullable<z.ZodArray<z.ZodObject<{
                physicalLocation: z.ZodOptional<z.ZodNullable<z.ZodObject<{
                    artifactLocation: z.ZodOptional<z.ZodNullable<z.ZodObject<{
                        uri: z.ZodOptional<z.ZodNullable<z.ZodString>>;
                        uriBaseId: z.ZodOptional<z.ZodNullable<z.ZodString>>;
                        index: z.ZodOptional<z.ZodNullable<z.ZodInt>>;
                    }, z.core.$strip>>>;
                    region: z.ZodOptional<z.ZodNullable<z.ZodObject<{
                        startLine: z.ZodOptional<z.ZodNullable<z.ZodNumber>>;
                    }, z.core.$strip>>>;
                }, z.core.$strip>>>;
            }, z.core.$strip>>>>;
        }, z.core.$strip>>>>;
    }, z.core.$strip>>>>;
}, z.core.$strip>;
export type Run = z.infer<typeof runSchema>;
export type Result = z.infer<typeof resultSchema>;
export type Rule = z.infer<typeof rule>;
export type Message = z.infer<typeof message>;
export type Location = z.infer<typeof location>;
export {};
